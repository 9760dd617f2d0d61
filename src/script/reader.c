#include "script/reader.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/lines.h"
#include "base/memory.h"
#include "base/parse.h"
#include "script/cue.h"
#include "script/tokens.h"
#include "sim/shells.h"

#define LIVE_RATE 8.0F /* cues a second that a flood is thinned to */
#define LIVE_BURST 40.0F

enum { SLOWEST_TEMPO = 20, FASTEST_TEMPO = 400 };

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
    if (!word || !cue_parse_time(reader, word, time, fault))
        return false;
    *time += relative ? reader->last : 0;
    return *time <= LONGEST_TIME || fault_set(fault, "the cue is past the limit of 366d");
}

static bool add(struct reader *reader, struct cue cue, double time, struct fault *fault)
{
    if (time >= 0)
        reader->last = time;
    reader->serial = reader->serial % INT32_MAX + 1;
    cue.at = time < 0 ? -1 : steps_in(time);
    cue.serial = reader->serial;
    return reader->add(reader->context, cue, fault);
}

static bool read_repeat(struct reader *reader, char *rest, double time, struct fault *fault)
{
    struct cue cue = {.at = steps_in(fmax(time, 0))};
    char *interval = tokens_next(&rest, fault);
    return interval && cue_parse_interval(reader, interval, &cue.every, fault) &&
           cue_parse(reader, rest, &cue, fault) && add(reader, cue, time, fault);
}

static bool read_cue(struct reader *reader, char *rest, double time, struct fault *fault)
{
    struct cue cue = {0};
    if (!cue_parse(reader, rest, &cue, fault))
        return false;
    const double now = (double)reader->now / STEPS_PER_SECOND;
    if (time >= now)
        return add(reader, cue, time, fault);
    if (reader->live && is_flood(reader)) {
        cue_free(&cue);
        return true;
    }
    const bool climbs = cue.kind != CUE_SHELL || shells[cue.row].lift;
    return add(reader, cue,
               now + (climbs ? CLIMB_SECONDS + fmaxf(cue.attributes[CUE_WAIT].high, 0) : 0), fault);
}

static bool set_tempo(struct reader *reader, const char *value, double time, struct fault *fault)
{
    double tempo = 0;
    if (time >= 0)
        return fault_set(fault, "tempo takes no time; it holds for the lines below it");
    if (!parse_number(value, &tempo, fault) || tempo < SLOWEST_TEMPO || tempo > FASTEST_TEMPO)
        return fault_set(fault, "tempo is a bare number of beats a minute, from %d to %d",
                         SLOWEST_TEMPO, FASTEST_TEMPO);
    reader->beat = 60 / tempo;
    return true;
}

static bool read_setting(struct reader *reader, const char *name, char *rest, double time,
                         struct fault *fault)
{
    const char *value = rest;
    if (tokens_is_quoted(rest)) {
        value = tokens_next(&rest, fault);
        if (!value)
            return false;
        if (*rest)
            return fault_set(fault, "'%.60s' follows the closing quote; move it inside", rest);
    }
    if (reader->add && (strcasecmp(name, "tempo") == 0 || strcasecmp(name, "bpm") == 0))
        return set_tempo(reader, value, time, fault);
    if (!reader->add || time < 0)
        return reader->set(reader->context, name, value, fault);
    const size_t size = strlen(name) + strlen(value) + 2;
    const struct cue cue = {.kind = CUE_SETTING, .setting = memory_take((int)size, 1)};
    snprintf(cue.setting, size, "%s%c%s", name, '\0', value);
    return add(reader, cue, time, fault);
}

/* The comments and headings of other programs' config files. */
static bool is_passed_over(const char *line)
{
    return !*line || *line == ';' || (*line == '[' && line[strlen(line) - 1] == ']');
}

bool reader_line(void *context, char *line, struct fault *fault)
{
    struct reader *reader = context;
    char *rest = tokens_tidy(line);
    double time = -1;
    if (strchr(rest, '#'))
        tokens_cut_comment(rest);
    if (is_passed_over(rest))
        return true;
    if (reader->add && !parse_cue_time(reader, &rest, &time, fault))
        return false;
    const char *name = tokens_name(&rest);
    if (name)
        return read_setting(reader, name, rest, time, fault);
    if (!reader->add)
        return fault_set(fault, "'%.60s' is not a setting; write name = value", rest);
    if (strncasecmp(rest, "every", 5) == 0 && (rest[5] == ' ' || !rest[5]))
        return read_repeat(reader, rest + 5 + strspn(rest + 5, " "), time, fault);
    return read_cue(reader, rest, time, fault);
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
