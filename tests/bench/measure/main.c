// Runs a command with its output thrown away, and prints its wall time in microseconds and its peak memory in bytes.
// It is a program of its own because a child's peak starts from that of its parent, and the benchmark's is large.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
enum { BYTES_A_UNIT = 1 };
#else
enum { BYTES_A_UNIT = 1024 };
#endif

static double wall_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

int main(int argc, char **argv) {
    const double start = wall_us();
    const pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout)) {
            execv(argv[1], argv + 1);
        }
        _exit(EXIT_FAILURE);
    }
    int status;
    struct rusage usage;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0 || getrusage(RUSAGE_CHILDREN, &usage) != 0) {
        return EXIT_FAILURE;
    }
    printf("%f %lld\n", wall_us() - start, (long long)usage.ru_maxrss * BYTES_A_UNIT);
    return EXIT_SUCCESS;
}
