#include "game/counting/answer.h"

#include "base/number.h"
#include "game/screen/bar.h"
#include "game/screen/placed.h"

#include <math.h>
#include <string.h>

static void insert(Answer *answer, size_t at, Span typed)
{
    const size_t length = strlen(answer->text);
    if (length + typed.length >= sizeof answer->text)
        return;
    memmove(answer->text + at + typed.length, answer->text + at, length - at + 1);
    memcpy(answer->text + at, typed.start, typed.length);
}

/* The minus key toggles the sign, as on a calculator. */
static void press(void *context, int32_t key)
{
    Answer *answer = context;
    char *text = answer->text;
    const size_t length = strlen(text);
    if (key == STAGE_KEY_BACKSPACE) {
        text_erase_last(text);
    } else if (key == '-' && text[0] == '-') {
        memmove(text, text + 1, length);
    } else {
        insert(answer, key == '-' ? 0 : length, (Span){&(char){(char)key}, 1});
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
    for (Span rest = span_of(input->text); rest.length > 0;) {
        const char *start = rest.start;
        const char plain = span_take_ascii(&rest);
        if (!plain)
            insert(answer, strlen(answer->text), (Span){start, (size_t)(rest.start - start)});
        else if (plain > ' ')
            press(answer, plain == ',' ? '.' : plain);
    }
    return true;
}

Words answer_read(const Answer *answer, double *number)
{
    enum { DECIMALS = 8 };
    Span typed = span_of(answer->text);
    int64_t parts = 0;
    span_take_suffix(&typed, ".");
    if (number_read_real(typed, DECIMALS, &parts)) {
        *number = (double)parts / pow(10, DECIMALS);
        return (Words){{0}};
    }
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
