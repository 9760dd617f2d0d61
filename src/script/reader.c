#include "script/reader.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/lines.h"
#include "base/parse.h"
#include "base/text.h"
#include "render/palette.h"
#include "script/tokens.h"
#include "sim/shells.h"

#define LIVE_RATE 8.0F /* cues a second that a flood is thinned to */
#define LIVE_BURST 40.0F

enum { TAKEN_BY_SHELL = 1 << CUE_SHELL | 1 << CUE_ANY_SHELL, TAKEN_BY_TEXT = 1 << CUE_TEXT };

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
    {"color", NULL, 0, 0, "", TAKEN_BY_SHELL | TAKEN_BY_TEXT},
    {"colour", NULL, 0, 0, "", TAKEN_BY_SHELL | TAKEN_BY_TEXT},
};

const struct names attribute_names = NAMES("attribute", attributes, false);

static const struct attribute_row every_row = {"every", parse_time, 0.05, 86400, "50ms to 24h", 0};

static const char *const keywords[] = {"text", "random", "every"};
static const struct names keyword_names = NAMES("word", keywords, false);

/* A value, or two with .. between them. */
static bool parse_range(char *text, const struct attribute_row *row, struct range *range,
                        struct fault *fault)
{
    char *dots = strstr(text, "..");
    if (dots)
        *dots = '\0';
    double low = 0;
    double high = 0;
    if (!row->parse(text, &low, fault) || !row->parse(dots ? dots + 2 : text, &high, fault))
        return fault_locate(fault, "%s", row->name);
    if (fmin(low, high) < row->least || fmax(low, high) > row->most)
        return fault_set(fault, "%s must be from %s", row->name, row->bounds);
    *range = (struct range){(float)fmin(low, high), (float)fmax(low, high)};
    return true;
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

static bool parse_attribute(char **rest, struct cue *cue, struct fault *fault)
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
                         cue->kind == CUE_TEXT       ? "text"
                         : cue->kind == CUE_SEQUENCE ? "a sequence"
                                                     : "a shell");
    if (!attributes[row].parse)
        return parse_hues(value, cue, fault);
    return parse_range(value, &attributes[row], &cue->attributes[row], fault);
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
    struct guess guess = {0};
    names_guess(&shell_names, word, &guess);
    names_guess(reader->sequences, word, &guess);
    names_guess(&keyword_names, word, &guess);
    return names_unknown("shell or sequence", word, guess, fault);
}

static bool parse_cue(const struct reader *reader, char *rest, struct cue *cue, struct fault *fault)
{
    *cue = (struct cue){.hue = ANY_HUE, .second = ANY_HUE};
    for (int i = 0; i < CUE_ATTRIBUTES; i++)
        cue->attributes[i] = (struct range){UNSET, UNSET};
    bool good = parse_action(reader, &rest, cue, fault);
    while (good && *rest)
        good = parse_attribute(&rest, cue, fault);
    if (!good)
        free(cue->text);
    return good;
}

static bool read_repeat(struct reader *reader, char *rest, struct fault *fault)
{
    struct range every = {0};
    struct cue cue;
    char *interval = tokens_next(&rest, fault);
    if (!interval || !parse_range(interval, &every_row, &every, fault) ||
        !parse_cue(reader, rest, &cue, fault))
        return false;
    cue.every = every;
    return reader->add(reader->context, cue, fault);
}

/* A bucket of credit lets a handful of live cues through at once, and a flood at a steady rate. */
static bool is_flood(struct reader *reader)
{
    const float earned =
        reader->serial ? LIVE_RATE * seconds_in(reader->now - reader->credited) : LIVE_BURST;
    reader->credit = fminf(reader->credit + earned, LIVE_BURST);
    reader->credited = reader->now;
    if (reader->credit < 1)
        return true;
    reader->credit -= 1;
    return false;
}

/* Reads the time that starts a cue, or leaves -1 if there is none. */
static bool parse_cue_time(const struct reader *reader, char **rest, double *time,
                           struct fault *fault)
{
    const bool relative = **rest == '+';
    *time = -1;
    if (!relative && !isdigit((unsigned char)**rest) && **rest != '.')
        return true;
    *rest += strspn(*rest + relative, " ") + relative;
    const char *word = tokens_next(rest, fault);
    if (!word || !parse_time(word, time, fault))
        return false;
    *time += relative ? reader->last : 0;
    return *time <= LONGEST_TIME || fault_set(fault, "the cue is past the limit of 366d");
}

static bool read_cue(struct reader *reader, char *rest, struct fault *fault)
{
    struct cue cue;
    double time = 0;
    if (!parse_cue_time(reader, &rest, &time, fault) || !parse_cue(reader, rest, &cue, fault))
        return false;
    const double now = (double)reader->now / STEPS_PER_SECOND;
    if (time < now) {
        if (reader->live && is_flood(reader)) {
            free(cue.text);
            return true;
        }
        const bool climbs = cue.kind != CUE_SHELL || shells[cue.row].lift;
        time = now + (climbs ? CLIMB_SECONDS + fmaxf(cue.attributes[CUE_WAIT].high, 0) : 0);
    }
    reader->last = time;
    reader->serial = reader->serial % INT32_MAX + 1;
    cue.at = steps_in(time);
    cue.serial = reader->serial;
    return reader->add(reader->context, cue, fault);
}

static bool read_setting(const struct reader *reader, const char *name, char *rest,
                         struct fault *fault)
{
    const char *value = rest;
    if (tokens_is_quoted(rest)) {
        value = tokens_next(&rest, fault);
        if (value && *rest)
            return fault_set(fault, "'%.60s' follows the closing quote; move it inside", rest);
    }
    return value && reader->set(reader->context, name, value, fault);
}

bool reader_line(void *context, char *line, struct fault *fault)
{
    struct reader *reader = context;
    char *rest = tokens_tidy(line);
    if (strchr(rest, '#'))
        tokens_cut_comment(rest);
    if (!*rest)
        return true;
    const char *name = tokens_name(&rest);
    if (name)
        return read_setting(reader, name, rest, fault);
    if (!reader->add)
        return fault_set(fault, "'%.60s' is not a setting; write name = value", rest);
    if (strncasecmp(rest, "every", 5) == 0 && (rest[5] == ' ' || !rest[5]))
        return read_repeat(reader, rest + 5 + strspn(rest + 5, " "), fault);
    return read_cue(reader, rest, fault);
}

bool reader_builtin(struct reader *reader, int row, struct fault *fault)
{
    for (const char *text = builtin_shows[row].text; *text;) {
        char line[MAX_LINE + 1];
        const size_t length = strcspn(text, "\n");
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        if (!reader_line(reader, line, fault))
            return fault_locate(fault, "%s", builtin_shows[row].name);
        text += length + (text[length] != '\0');
    }
    return true;
}
