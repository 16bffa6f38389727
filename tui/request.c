#include "request.h"

#include "shelf.h"

static bool refuse(const char *message, GError **error)
{
    g_set_error_literal(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, message);
    return false;
}

static bool names_outputs(const Arguments *arguments)
{
    return arguments->outputs->len || arguments->programs->len || arguments->record ||
           arguments->json;
}

static bool suits_problem(const Arguments *arguments, GError **error)
{
    if (arguments->operands->len > 1)
        return refuse("a problem takes no second file", error);
    if (names_outputs(arguments))
        return refuse("a problem has no result to write; press e in the explorer, or see 'repsel "
                      "precedence recommend'",
                      error);
    return !(arguments->subset || arguments->challenge || arguments->engine.method) ||
           refuse("a problem has no examples to pick", error);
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
        return refuse("--order is for a problem in TPTP's syntax", error);
    if (!lesson_resembles(path, arguments->content))
        return true;
    if (arguments->operands->len > 1)
        return refuse("a lesson takes no second file", error);
    if (names_outputs(arguments))
        return refuse("a lesson has no result to write; open the explorer from it to export",
                      error);
    request->lesson = lesson_parse(path, arguments->content, error);
    return request->lesson;
}

static bool follow(Request *request, GError **error)
{
    const Arguments *arguments = request->arguments;
    if (arguments->help || arguments->version)
        return true;
    if (arguments->operands->len > (arguments->paint ? 1 : REPSEL_MOST_FILES))
        return refuse("name one file, a sketch and its table, or nothing for the menu", error);
    if (request_is_for_menu(request))
        return !(names_outputs(arguments) || arguments->subset || arguments->challenge) ||
               refuse("name the file that these options are for", error);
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
