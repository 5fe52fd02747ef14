#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    return puts(PACKAGE_STRING) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
