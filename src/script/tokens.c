#include "script/tokens.h"

#include <string.h>

/* Word processors curl quotes and slip in no-break spaces. */
static const char left_quote[] = "\xe2\x80\x9c";
static const char right_quote[] = "\xe2\x80\x9d";
static const char no_break_space[] = "\xc2\xa0";

static char *past_spaces(char *text)
{
    return text + strspn(text, " ");
}

static void trim_end(const char *line, char *end)
{
    while (end > line && end[-1] == ' ')
        end--;
    *end = '\0';
}

char *tokens_tidy(char *line)
{
    for (char *blank = line; (blank = strpbrk(blank, "\t\f\v"));)
        *blank = ' ';
    for (char *blank = line; (blank = strstr(blank, no_break_space));) {
        *blank = ' ';
        memmove(blank + 1, blank + 2, strlen(blank + 2) + 1);
    }
    trim_end(line, line + strlen(line));
    return past_spaces(line);
}

static size_t opening_quote(const char *text)
{
    return *text == '"' || *text == '\'' ? 1 : strncmp(text, left_quote, 3) == 0 ? 3 : 0;
}

bool tokens_is_quoted(const char *text)
{
    return opening_quote(text) > 0;
}

/* The length of the quote at `at`, if it ends a string that `opener` began. */
static size_t closing_quote(const char *at, char opener)
{
    if (opener == left_quote[0])
        return strncmp(at, right_quote, 3) == 0 ? 3 : *at == '"';
    /* An apostrophe inside a word is no quote. */
    return *at == opener && (opener == '"' || !at[1] || at[1] == ' ');
}

static bool is_escape(const char *at)
{
    return at[0] == '\\' && at[1] && strchr("\\\"'n", at[1]);
}

/* The quote that ends the string at `start`, or the end of the line. */
static char *string_end(char *start)
{
    char *at = start + opening_quote(start);
    while (*at && !closing_quote(at, *start))
        at += 1 + is_escape(at);
    return at;
}

void tokens_cut_comment(char *line)
{
    /* A setting's name is the first word, or the second after a time. */
    char *name = strchr("0123456789.+", *line) ? past_spaces(line + strcspn(line, " ")) : line;
    const bool is_setting = *line != '#' && *past_spaces(name + strcspn(name, " =")) == '=';
    for (char *at = line; *at; at += *at != '\0') {
        const bool starts_word = at == line || at[-1] == ' ' || at[-1] == '=';
        if (starts_word && opening_quote(at)) {
            at = string_end(at);
        } else if (starts_word && *at == '#') {
            const size_t digits = strspn(at + 1, "0123456789abcdefABCDEF");
            const bool is_value =
                at > line && (at[-1] == '=' || (at - line > 1 && strchr("=,", at[-2])));
            const bool is_number = is_setting && digits > 0 && strchr(" ,!.", at[1 + digits]);
            if (!is_value && !is_number) {
                trim_end(line, at);
                return;
            }
        }
    }
}

char *tokens_name(char **rest)
{
    char *name = *rest;
    char *end = name + strcspn(name, " =\"'");
    char *equals = past_spaces(end);
    if (end == name || *equals != '=')
        return NULL;
    *end = '\0';
    *rest = past_spaces(equals + 1);
    return name;
}

static char *next_string(char **rest, struct fault *fault)
{
    char *string = *rest;
    char *end = string_end(string);
    char *out = string;
    if (!*end) {
        fault_set(fault, "a quote is not closed; add one at the end of the text");
        return NULL;
    }
    *rest = past_spaces(end + closing_quote(end, *string));
    for (char *at = string + opening_quote(string); at < end; at++) {
        const bool escaped = is_escape(at);
        at += escaped;
        *out++ = (char)(escaped && *at == 'n' ? '\n' : *at);
    }
    *out = '\0';
    return string;
}

char *tokens_next(char **rest, struct fault *fault)
{
    if (opening_quote(*rest))
        return next_string(rest, fault);
    char *word = *rest;
    char *end = word + strcspn(word, " ");
    /* A list goes on after a comma and a space. */
    while (*end && end[-1] == ',')
        end = past_spaces(end) + strcspn(past_spaces(end), " ");
    *rest = past_spaces(end);
    *end = '\0';
    return word;
}
