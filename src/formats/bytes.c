#include "formats/bytes.h"

#include "document/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool fr_check_file_size(uint64_t size, int most_mib, fr_error *error) {
    return size <= (uint64_t)most_mib << 20 ||
           FAIL(error, "the file is larger than %d MiB, the limit for its format", most_mib);
}

static bool measure(int file, int most_mib, size_t *size, fr_error *error) {
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0) {
        return FAIL(error, "%s", strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return FAIL(error, S_ISDIR(status.st_mode) ? "it is a folder, not a file" : "it is not an ordinary file");
    }
    *size = (size_t)status.st_size;
    return fr_check_file_size((uint64_t)status.st_size, most_mib, error);
}

static bool read_whole(int file, char *data, size_t size, fr_error *error) {
    for (size_t done = 0; done < size;) {
        const ssize_t count = read(file, data + done, size - done);
        if (count == 0) {
            return FAIL(error, "the file changed while it was being read");
        }
        if (count < 0 && errno != EINTR) {
            return FAIL(error, "%s", strerror(errno));
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

char *fr_read_file(const char *path, int most_mib, size_t *size, fr_error *error) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char *data = NULL;
    if (measure(file, most_mib, size, error)) {
        data = malloc(*size + 1);
        if (!(data ? read_whole(file, data, *size, error) : FAIL_MEMORY(error))) {
            free(data);
            data = NULL;
        }
    }
    if (file >= 0) {
        close(file);
    }
    return data;
}

bool fr_start_text(Bytes *text, fr_error *error) {
    if (text->size >= 3 && memcmp(text->data, "\xef\xbb\xbf", 3) == 0) {
        *text = (Bytes){text->data + 3, text->size - 3};
    }
    Lines lines = {.rest = *text};
    Bytes line;
    if (!fr_next_filled_line(&lines, &line)) {
        return FAIL(error, "the file is empty");
    }
    return !memchr(text->data, '\0', text->size) || FAIL(error, "the file is binary or UTF-16; save it as UTF-8 text");
}

bool fr_next_line(Lines *lines, Bytes *line) {
    const Bytes rest = lines->rest;
    if (rest.size == 0) {
        return false;
    }
    size_t length = 0;
    while (length < rest.size && rest.data[length] != '\n' && rest.data[length] != '\r') {
        length++;
    }
    const bool pair = length + 1 < rest.size && rest.data[length] == '\r' && rest.data[length + 1] == '\n';
    const size_t taken = length + (length < rest.size) + pair;
    *line = (Bytes){rest.data, length};
    lines->rest = (Bytes){rest.data + taken, rest.size - taken};
    lines->number++;
    return true;
}

Bytes fr_trim_end(Bytes text) {
    while (text.size > 0 && (text.data[text.size - 1] == ' ' || text.data[text.size - 1] == '\t')) {
        text.size--;
    }
    return text;
}

bool fr_next_filled_line(Lines *lines, Bytes *line) {
    while (fr_next_line(lines, line)) {
        *line = fr_trim_end(*line);
        if (line->size > 0) {
            return true;
        }
    }
    return false;
}
