#include "game/counting/answer.h"

#include "base/decimal.h"
#include "game/screen/bar.h"

#include <string.h>

/* A minus goes in front whenever it is pressed, and comes off again, as on a calculator. */
static void press(void *context, int32_t key)
{
    Answer *answer = context;
    char *text = answer->text;
    const size_t length = strlen(text);
    if (key == STAGE_KEY_BACKSPACE) {
        text[length - (length > 0)] = '\0';
    } else if (key == '-' && text[0] == '-') {
        memmove(text, text + 1, length);
    } else if (length + 1 < sizeof answer->text) {
        const size_t at = key == '-' ? 0 : length;
        memmove(text + at + 1, text + at, length - at + 1);
        text[at] = (char)key;
    }
}

bool answer_take_input(Answer *answer, const StageInput *input)
{
    if (input->kind == STAGE_INPUT_KEY && input->key == STAGE_KEY_BACKSPACE) {
        press(answer, STAGE_KEY_BACKSPACE);
        return true;
    }
    if (input->kind != STAGE_INPUT_TYPED)
        return false;
    for (const char *typed = input->text; *typed; typed++) {
        if (strncmp(typed, MINUS, strlen(MINUS)) == 0)
            press(answer, '-');
        else if (strchr("0123456789+-.,/", *typed))
            press(answer, *typed == ',' ? '.' : *typed);
    }
    return true;
}

Words answer_read(const Answer *answer, double *number)
{
    if (decimal_parse(span_of(answer->text), number))
        return (Words){{0}};
    return answer->text[0] ? words("\"%s\" is not a number.", answer->text)
                           : words("Type your answer first, or click it on the keys.");
}

Words answer_words(const Answer *answer)
{
    const bool is_negative = answer->text[0] == '-';
    return words("%s%s", is_negative ? MINUS : "", answer->text + is_negative);
}

void answer_draw_keys(Answer *answer, Frame *frame)
{
    static const char KEYS[] = "-0123456789.";
    const StageRect row = bar_row(frame, BAR_MIDDLE_WIDTH);
    stage_expect_text(frame->picture, row);
    for (int32_t i = 0; i < LENGTH(KEYS); i++) {
        const char label[] = {KEYS[i], '\0'};
        const StageName name = stage_name("Key %s", label);
        Button key = {name.text, KEYS[i] == '-' ? MINUS : label, .value = KEYS[i]};
        if (!KEYS[i])
            key = (Button){"Erase", .icon = "backspace", .value = STAGE_KEY_BACKSPACE};
        key.handler = press;
        key.context = answer;
        key.text_size = 23;
        widget_button(frame, stage_grow(part_of(row, i, LENGTH(KEYS)), 1.5F), key);
    }
}
