#include "frontier.h"

void ally(fr_board *board, int a, int b) {
  fr_allies all = *fr_board_allies(board);
  int pair[] = {a, b};
  if (fr_allies_add(&all, pair, 2) == FR_OK)
    fr_board_set_allies(board, &all);
}
