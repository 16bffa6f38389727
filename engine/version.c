#include "repsel.h"

const char *repsel_version(void)
{
    return REPSEL_VERSION;
}
