/* LeakyRelu in blocks of 16 elements, which a compiler can vectorise, and then the rest. */
#include <stddef.h>

enum { BLOCK = 16 };

static float leaky(float x, float alpha) { return x < 0 ? alpha * x : x; }

void leaky_relu(const float *x, float *y, size_t count, float alpha) {
    size_t i = 0;
    for (; i + BLOCK <= count; i += BLOCK)
        for (size_t k = 0; k < BLOCK; k++) y[i + k] = leaky(x[i + k], alpha);
    for (; i < count; i++) y[i] = leaky(x[i], alpha);
}

/* Wrong: the larger of x and alpha * x is the same only while alpha is at most 1. */
static float larger(float x, float alpha) { return alpha * x > x ? alpha * x : x; }

void leaky_relu_by_maximum(const float *x, float *y, size_t count, float alpha) {
    size_t i = 0;
    for (; i + BLOCK <= count; i += BLOCK)
        for (size_t k = 0; k < BLOCK; k++) y[i + k] = larger(x[i + k], alpha);
    for (; i < count; i++) y[i] = leaky(x[i], alpha);
}
