/* Linked with every C and C++ program, so that system("pause") earns a reminder and does nothing. */

#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
int system(const char *command) {
    fputs("system(): the judge has no shell\n", stderr);
    return 0;
}
