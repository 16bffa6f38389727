#include "error.h"

GQuark repsel_error_quark(void)
{
    return g_quark_from_static_string("repsel-error");
}
