/* Completion scripts for three shells, from the option table. No help text holds a quote or a
 * bracket. */
#include <stdio.h>

#include "cli/about.h"
#include "render/css.h"

static void put_names(const struct names *names, const char *gap)
{
    for (int i = 0; names && i < names->count; i++)
        printf("%s%s", i ? " " : gap, names_at(names, i));
}

static void put_choices(const struct option *option)
{
    const struct names colours = colour_names();
    put_names(option->choices, "");
    if (option->kind == VALUE_PALETTE) {
        put_names(&colours, " ");
        put_names(&css_names, " ");
    }
}

static bool has_no_form(const struct option *option)
{
    return option_is_switch(option) && option->scope != SCOPE_COMMAND;
}

static bool takes_list(const struct option *option)
{
    return option->kind == VALUE_SHELLS || option->kind == VALUE_PALETTE;
}

static void bash_case(const struct option *option)
{
    if (!option->argument || option->optional)
        return;
    printf(option->letter ? "    --%s | -%c) words='" : "    --%s) words='", option->name,
           option->letter);
    put_choices(option);
    printf("'%s ;;\n", option->takes_file ? "; files=1" : "");
}

static void bash(void)
{
    puts(
        "_fireworks() {\n"
        "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD-1]} words files head\n"
        "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD-2]}\n"
        "    [[ $word == = ]] && word=\n"
        "    [[ $word == *,* ]] && head=${word%,*},\n"
        "    case $option in");
    for (int row = 0; row < option_names.count; row++)
        bash_case(&option_table[row]);
    printf("    *) words='");
    for (const struct option *option = option_table; option < option_table + option_names.count;
         option++)
        printf(has_no_form(option) ? "--%s --no-%s " : "--%s ", option->name, option->name);
    puts("' ;;\n"
         "    esac\n"
         "    mapfile -t COMPREPLY < <(\n"
         "        compgen -P \"$head\" -W \"$words\" -- \"${word##*,}\"\n"
         "        [[ $files ]] && compgen -f -- \"$word\"\n"
         "    )\n"
         "}\n"
         "complete -o filenames -F _fireworks fireworks");
}

static void zsh_argument(const struct option *option)
{
    printf("[%s]", option->help);
    if (option->argument) {
        printf("%s:%s:", option->optional ? ":" : "", option->name);
        if (option->choices)
            fputs(option->takes_file   ? "{_files; compadd "
                  : takes_list(option) ? "{_values -s , item "
                                       : "{compadd ",
                  stdout);
        put_choices(option);
        fputs(option->choices ? "}" : option->takes_file ? "_files" : " ", stdout);
    }
    puts("' \\");
}

static void zsh(void)
{
    puts("#compdef fireworks\n_arguments -s -S \\");
    for (const struct option *option = option_table; option < option_table + option_names.count;
         option++) {
        printf("    '*--%s%s", option->name, option->optional ? "=-" : option->argument ? "=" : "");
        zsh_argument(option);
        if (option->letter) {
            printf("    '*-%c%s", option->letter, option->argument ? "+" : "");
            zsh_argument(option);
        }
        if (has_no_form(option))
            printf("    '--no-%s' \\\n", option->name);
    }
    puts("    '*:message:()'");
}

static void fish(void)
{
    puts(
        "function __fireworks_list\n"
        "    set -l head (commandline -ct | string replace -r '^--[^=]*=' '' | string replace -r '[^,]*$' '')\n"
        "    printf '%s\\n' \"$head\"$argv\n"
        "end\n"
        "complete -c fireworks -f");
    for (const struct option *option = option_table; option < option_table + option_names.count;
         option++) {
        printf("complete -c fireworks -l %s -d '%s'", option->name, option->help);
        if (option->letter)
            printf(" -s %c", option->letter);
        if (option->argument && !option->optional) {
            fputs(option->takes_file ? " -r -F -a '" : " -x -a '", stdout);
            fputs(takes_list(option) ? "(__fireworks_list " : "", stdout);
            put_choices(option);
            fputs(takes_list(option) ? ")'" : "'", stdout);
        }
        putchar('\n');
        if (has_no_form(option))
            printf("complete -c fireworks -l no-%s\n", option->name);
    }
}

void about_completion(enum completion shell)
{
    (shell == COMPLETE_BASH ? bash : shell == COMPLETE_ZSH ? zsh : fish)();
}
