#include "document/cost.h"

#include "document/text.h"

#include <math.h>
#include <string.h>

static double read_sign(const char **text) {
    const char sign = **text;
    *text += sign == '-' || sign == '+';
    return sign == '-' ? -1 : 1;
}

// Appends digits to a value, and returns how many there were.
static int read_digits(const char **text, double *value) {
    int count = 0;
    for (; **text >= '0' && **text <= '9' && count < 100; ++*text, count++) {
        *value = *value * 10 + (**text - '0');
    }
    return count;
}

bool fr_parse_number(const char *text, double *number) {
    const double sign = read_sign(&text);
    double digits = 0;
    const int whole = read_digits(&text, &digits);
    int decimals = 0;
    if (*text == '.') {
        text++;
        decimals = read_digits(&text, &digits);
    }
    double exponent = 0;
    if (*text == 'e' || *text == 'E') {
        text++;
        const double exponent_sign = read_sign(&text);
        if (read_digits(&text, &exponent) == 0 || exponent > 100) {
            return false;
        }
        exponent *= exponent_sign;
    }
    if (whole + decimals == 0 || *text != '\0') {
        return false;
    }
    *number = sign * digits * pow(10, exponent) / pow(10, decimals);
    return true;
}

bool fr_cost_from_number(double number, fr_cost *cost) {
    const double hundredths = round(number * 100);
    // The margin lets in 0.1 as an editor writes it from a 32-bit float: 0.10000000149.
    const double margin = fmin(fabs(hundredths) * 1e-7, 0.01);
    if (!(fabs(number) <= 1e9) || fabs(number * 100 - hundredths) > margin) {
        return false;
    }
    *cost = (fr_cost)hundredths * HUNDREDTH;
    return true;
}

bool fr_cost_parse(const char *text, fr_cost *cost) {
    if (strcmp(text, "blocked") == 0) {
        *cost = FR_BLOCKED;
        return true;
    }
    double number = 0;
    return fr_parse_number(text, &number) && fr_cost_from_number(number, cost);
}

fr_cost_text fr_cost_format(fr_cost cost) {
    if (cost == FR_BLOCKED) {
        return (fr_cost_text){"blocked"};
    }
    // By hand, since the field of a large map is millions of these.
    const uint64_t millionths = ((cost < 0 ? 0 - (uint64_t)cost : (uint64_t)cost) + 50) / 100;
    fr_cost_text result = {""};
    char *end = result.text;
    if (cost < 0 && millionths > 0) {
        *end++ = '-';
    }
    for (uint64_t rest = millionths / 10000000; rest > 0; rest /= 10) {
        end++;
    }
    char *digit = ++end;
    uint64_t whole = millionths / 1000000;
    do {
        *--digit = (char)('0' + whole % 10);
        whole /= 10;
    } while (whole > 0);
    uint64_t fraction = millionths % 1000000;
    if (fraction > 0) {
        *end++ = '.';
    }
    for (; fraction > 0; fraction = fraction % 100000 * 10) {
        *end++ = (char)('0' + fraction / 100000);
    }
    return result;
}

bool fr_is_step_cost(fr_cost cost) {
    return cost == FR_BLOCKED || (cost > 0 && cost <= FR_MAX_COST && cost % HUNDREDTH == 0);
}

bool fr_check_step_cost(fr_cost cost, fr_error *error) {
    if (cost <= 0) {
        return FAIL(error, "the cost is %s, but must be above 0, or a path could grow longer without growing dearer",
                    fr_cost_format(cost).text);
    }
    return fr_is_step_cost(cost) ||
           FAIL(error, "the cost is %s, but must be 0.01 to 1000 with at most two decimals, or blocked",
                fr_cost_format(cost).text);
}
