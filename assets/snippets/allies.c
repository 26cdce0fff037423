#include "frontier.h"

void ally(fr_board *board, int a, int b) {
  fr_allies allies =
      *fr_board_allies(board);
  int group[] = {a, b};
  if (fr_allies_add(&allies, group, 2) ==
      FR_OK)
    fr_board_set_allies(board, &allies);
}
