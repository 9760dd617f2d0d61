#include "script/cue.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/parse.h"
#include "base/text.h"
#include "render/palette.h"
#include "script/tokens.h"
#include "sim/shells.h"

enum {
    TAKEN_BY_SHELL = 1 << CUE_SHELL | 1 << CUE_ANY_SHELL,
    TAKEN_BY_TEXT = 1 << CUE_TEXT | 1 << CUE_LOGO,
    TAKEN_BY_ALL = ~0U >> 1
};

struct attribute_row {
    const char *name;
    number_parser parse; /* NULL for colours */
    double least, most;
    const char *bounds;
    unsigned kinds;
};

static bool parse_share(const char *text, double *value, struct fault *fault)
{
    char number[MAX_ITEM];
    const size_t length = strcspn(text, "%");
    snprintf(number, sizeof number, "%.*s", (int)length, text);
    if (length >= sizeof number || !parse_number(number, value, fault) ||
        (text[length] && text[length + 1]))
        return fault_set(fault, "'%.60s' is not a percentage, such as 50%%", text);
    /* 0.5 could be a half, or half of one percent. */
    if (!text[length] && *value > 0 && *value <= 1)
        return fault_set(fault, "'%s' is unclear; write it with a %% sign, such as 50%%", text);
    *value /= 100;
    return true;
}

static bool parse_size(const char *text, double *value, struct fault *fault)
{
    static const struct {
        const char *name;
        double size;
    } sizes[] = {{"tiny", 0.4}, {"small", 0.65}, {"medium", 1}, {"large", 1.3}, {"huge", 1.7}};
    static const struct names size_names = NAMES("size", sizes, false);
    int row = 0;
    if (!isalpha((unsigned char)*text))
        return parse_number(text, value, fault);
    if (!names_parse(&size_names, text, &row, fault))
        return false;
    *value = sizes[row].size;
    return true;
}

static const struct attribute_row attributes[] = {
    [CUE_X] = {"x", parse_share, 0, 1, "0% to 100%", TAKEN_BY_SHELL | TAKEN_BY_TEXT},
    [CUE_Y] = {"y", parse_share, 0, 1, "0% to 100%", TAKEN_BY_SHELL | TAKEN_BY_TEXT},
    [CUE_FROM] = {"from", parse_share, 0, 1, "0% to 100%", TAKEN_BY_SHELL},
    [CUE_SIZE] = {"size", parse_size, 0.1, 4, "0.1 to 4", TAKEN_BY_SHELL | TAKEN_BY_TEXT},
    [CUE_COUNT] = {"count", parse_whole, 1, 2000, "1 to 2000", TAKEN_BY_SHELL},
    [CUE_WAIT] = {"wait", parse_time, 0, 5, "0 to 5s", TAKEN_BY_SHELL},
    [CUE_HOLD] = {"hold", parse_time, 0.1, 60, "0.1s to 1m", TAKEN_BY_TEXT},
    [CUE_ATTRIBUTES] = {"until", parse_time, 0, LONGEST_TIME, "0 to 366d", TAKEN_BY_ALL},
    {"color", NULL, 0, 0, "", TAKEN_BY_ALL},
    {"colour", NULL, 0, 0, "", TAKEN_BY_ALL},
};

const struct names attribute_names = NAMES("attribute", attributes, false);

static const struct attribute_row every_row = {"every", parse_time, 0.05, 86400, "50ms to 24h", 0};

static const char *const keywords[] = {"text", "logo", "random", "every"};
static const struct names keyword_names = NAMES("word", keywords, false);

bool cue_parse_time(const struct reader *reader, const char *text, double *seconds,
                    struct fault *fault)
{
    char number[MAX_ITEM];
    const size_t length = strspn(text, "0123456789.");
    if (length == 0 || length >= sizeof number || strcasecmp(text + length, "b") != 0)
        return parse_time(text, seconds, fault);
    if (reader->beat == 0)
        return fault_set(fault, "'%s' is in beats; put a line such as tempo = 120 before it", text);
    snprintf(number, sizeof number, "%.*s", (int)length, text);
    if (!parse_number(number, seconds, fault))
        return false;
    *seconds *= reader->beat;
    return true;
}

static bool parse_value(const struct reader *reader, const struct attribute_row *row,
                        const char *text, double *value, struct fault *fault)
{
    if (!(row->parse == parse_time ? cue_parse_time(reader, text, value, fault)
                                   : row->parse(text, value, fault)))
        return fault_locate(fault, "%s", row->name);
    return (*value >= row->least && *value <= row->most) ||
           fault_set(fault, "%s must be from %s", row->name, row->bounds);
}

/* A value, or two with .. between them. */
static bool parse_range(const struct reader *reader, char *text, const struct attribute_row *row,
                        struct range *range, struct fault *fault)
{
    char *dots = strstr(text, "..");
    if (dots)
        *dots = '\0';
    double low = 0;
    double high = 0;
    if (!parse_value(reader, row, text, &low, fault) ||
        !parse_value(reader, row, dots ? dots + 2 : text, &high, fault))
        return false;
    *range = (struct range){(float)fmin(low, high), (float)fmax(low, high)};
    return true;
}

bool cue_parse_interval(const struct reader *reader, char *text, struct range *every,
                        struct fault *fault)
{
    return parse_range(reader, text, &every_row, every, fault);
}

static bool parse_until(const struct reader *reader, const char *text, struct cue *cue,
                        struct fault *fault)
{
    double seconds = 0;
    if (cue->every.low == 0)
        return fault_set(fault, "until applies only to an `every` line; remove it");
    if (!parse_value(reader, &attributes[CUE_ATTRIBUTES], text, &seconds, fault))
        return false;
    cue->until = steps_in(seconds);
    return cue->until >= cue->at ||
           fault_set(fault, "until is before the start; it counts from the start of the show");
}

static bool parse_hues(const char *text, struct cue *cue, struct fault *fault)
{
    struct palette colours;
    if (!palette_parse_colours(text, &colours, fault))
        return false;
    if (colours.count > 2)
        return fault_set(fault, "color takes one colour or two; set `palette` for more");
    cue->hue = (int16_t)colours.hues[0];
    cue->second = (int16_t)(colours.count > 1 ? colours.hues[1] : ANY_HUE);
    return true;
}

static bool parse_attribute(const struct reader *reader, char **rest, struct cue *cue,
                            struct fault *fault)
{
    const char *name = tokens_name(rest);
    char *value = tokens_next(rest, fault);
    int row = 0;
    if (!value)
        return false;
    if (!name)
        return fault_set(fault, "'%.60s' is not name=value, such as color=red%s", value,
                         cue->kind == CUE_TEXT ? "; put the text in quotes" : "");
    if (!names_parse(&attribute_names, name, &row, fault))
        return false;
    if (!(attributes[row].kinds >> cue->kind & 1))
        return fault_set(fault, "%s does not apply to %s; remove it", attributes[row].name,
                         cue->kind >= CUE_TEXT       ? "text or a logo"
                         : cue->kind == CUE_SEQUENCE ? "a sequence"
                                                     : "a shell");
    if (row == CUE_ATTRIBUTES)
        return parse_until(reader, value, cue, fault);
    if (!attributes[row].parse)
        return parse_hues(value, cue, fault);
    return parse_range(reader, value, &attributes[row], &cue->attributes[row], fault);
}

static bool parse_action(const struct reader *reader, char **rest, struct cue *cue,
                         struct fault *fault)
{
    const char *word = tokens_next(rest, fault);
    if (!word)
        return false;
    if (!*word)
        return fault_set(fault, "nothing follows the time; name a shell, a sequence or text");
    const int shell = names_find(&shell_names, word);
    const int sequence = shell < 0 ? names_find(reader->sequences, word) : -1;
    cue->row = (uint8_t)imax(imax(shell, sequence), 0);
    cue->kind = shell >= 0 ? CUE_SHELL : sequence >= 0 ? CUE_SEQUENCE : CUE_ANY_SHELL;
    if (shell >= 0 || sequence >= 0 || strcasecmp(word, "random") == 0)
        return true;
    if (strcasecmp(word, "text") == 0) {
        const char *text = tokens_next(rest, fault);
        cue->kind = CUE_TEXT;
        cue->text = text ? text_decode(text, fault) : NULL;
        return cue->text != NULL;
    }
    if (strcasecmp(word, "logo") == 0) {
        const bool named =
            **rest && (tokens_is_quoted(*rest) || (*rest)[strcspn(*rest, " =")] != '=');
        const char *name = named ? tokens_next(rest, fault) : "";
        cue->kind = CUE_LOGO;
        cue->logo = name ? reader->find_logo(reader->context, name, fault) : NULL;
        return cue->logo != NULL;
    }
    if (palette_is_colour(word))
        return fault_set(fault, "'%s' is a colour; name the shell first, as in peony color=%s",
                         word, word);
    struct guess guess = {0};
    names_guess(&shell_names, word, &guess);
    names_guess(reader->sequences, word, &guess);
    names_guess(&keyword_names, word, &guess);
    return names_unknown("shell or sequence", word, guess, "see --list shells, or --list sequences",
                         fault);
}

bool cue_parse(const struct reader *reader, char *rest, struct cue *cue, struct fault *fault)
{
    cue->hue = cue->second = ANY_HUE;
    cue->until = NEVER;
    for (int i = 0; i < CUE_ATTRIBUTES; i++)
        cue->attributes[i] = (struct range){UNSET, UNSET};
    bool good = parse_action(reader, &rest, cue, fault);
    while (good && *rest)
        good = parse_attribute(reader, &rest, cue, fault);
    if (!good)
        cue_free(cue);
    return good;
}
