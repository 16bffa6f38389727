#include "request.h"

#include "shelf.h"

static bool names_outputs(const Arguments *arguments)
{
    return arguments->outputs->len || arguments->programs->len || arguments->record ||
           arguments->json;
}

static bool suits_problem(const Arguments *arguments, GError **error)
{
    if (arguments->operands->len > 1)
        return options_refuse(error, "a problem takes no second file");
    if (names_outputs(arguments))
        return options_refuse(
            error, "a problem has no result to write; press e in the explorer, or see 'repsel "
                   "precedence recommend'");
    return !(arguments->subset || arguments->challenge || arguments->engine.method) ||
           options_refuse(error, "a problem has no examples to pick");
}

static bool read_file(Request *request, GError **error)
{
    Arguments *arguments = request->arguments;
    const char *path = arguments->operands->pdata[0];
    arguments->content = shelf_or_file_read(path, error);
    if (!arguments->content)
        return false;
    request->is_problem = !arguments->engine.domain && repsel_is_problem(path, arguments->content);
    if (request->is_problem)
        return suits_problem(arguments, error);
    if (arguments->precedence.order)
        return options_refuse(error, "--order is for a problem in TPTP's syntax");
    if (!lesson_resembles(path, arguments->content))
        return true;
    if (arguments->operands->len > 1)
        return options_refuse(error, "a lesson takes no second file");
    if (names_outputs(arguments))
        return options_refuse(
            error, "a lesson has no result to write; open the explorer from it to export");
    request->lesson = lesson_parse(path, arguments->content, error);
    return request->lesson;
}

static bool follow(Request *request, GError **error)
{
    const Arguments *arguments = request->arguments;
    if (arguments->help || arguments->version)
        return true;
    if (arguments->operands->len > (arguments->paint ? 1 : REPSEL_MOST_FILES))
        return options_refuse(error,
                              "name one file, a sketch and its table, or nothing for the menu");
    if (request_is_for_menu(request))
        return !(names_outputs(arguments) || arguments->subset || arguments->challenge) ||
               options_refuse(error, "name the file that these options are for");
    return arguments->paint || read_file(request, error);
}

Request *request_parse(char **command_line, GError **error)
{
    g_autoptr(Request) request = g_new0(Request, 1);
    request->words = g_strdupv(command_line);
    request->arguments =
        arguments_parse((int)g_strv_length(request->words), request->words, FOR_EXPLORER, error);
    return request->arguments && follow(request, error) ? g_steal_pointer(&request) : NULL;
}

void request_free(Request *request)
{
    g_clear_pointer(&request->lesson, lesson_free);
    g_clear_pointer(&request->arguments, arguments_free);
    g_strfreev(request->words);
    g_free(request);
}

Lab *request_open_lab(const Request *request, GError **error)
{
    const Arguments *arguments = request->arguments;
    return lab_new((RepselFile){arguments->operands->pdata[0], arguments->content},
                   arguments->engine.model, arguments, error);
}

bool request_is_for_menu(const Request *request)
{
    return request->arguments->operands->len == 0 && !request->arguments->paint;
}
