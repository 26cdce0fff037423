#include "app/dialogs.h"

#define WIDTH 520.0F

typedef struct Asking {
    Question question;
    int count, escape;
    bool answered;
} Asking;

static void show(App *app, void *state) {
    Asking *asking = state;
    const Question *question = &asking->question;
    Ui *ui = &app->ui;
    const Style style = colored(STYLE_BODY, COLOR_SOFT);
    Rect area = ui_dialog(ui, WIDTH, paragraph_height(ui, WIDTH - 48, style, question->text) + 132, question->title);
    Rect row = cut_bottom(&area, 32);
    draw_paragraph(ui, area, style, question->text);
    int answer = -1;
    for (int i = 0; i < asking->count; i++) {
        answer = ui_dialog_button(ui, &row, question->answers[i], i == 0 ? LOOK_PRIMARY : LOOK_PLAIN) ? i : answer;
    }
    answer = ui_key(ui, KEY_ENTER, 0) ? 0 : answer;
    answer = ui_key(ui, KEY_ESCAPE, 0) ? asking->escape : answer;
    if (answer >= 0) {
        asking->answered = true;
        dialog_close(app);
        question->answer(app, question->subject, answer);
    }
}

static void release(App *app, void *state) {
    const Asking *asking = state;
    if (!asking->answered) {
        asking->question.answer(app, asking->question.subject, asking->escape);
    }
}

void question_open(App *app, const Question *question) {
    static const DialogKind kind = {sizeof(Asking), show, .release = release};
    const int count = question->answers[2] ? 3 : 2;
    const Asking wanted = {*question, count, question->cautious ? 0 : count - 1, false};
    app->ui.notice.text[0] = '\0';
    Asking *asking = dialog_open(app, &kind);
    if (asking) {
        *asking = wanted;
    } else {
        question->answer(app, question->subject, wanted.escape);
    }
}
