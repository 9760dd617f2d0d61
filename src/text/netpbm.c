#include "text/netpbm.h"

#include "base/memory.h"
#include "text/logo.h"

enum { MAX_MAXVAL = 65535, BAD = -1 };

struct reader {
    const uint8_t *next, *end;
    bool raw, bitmap;
    int channels, maxval;
};

static bool is_gap(int byte)
{
    return byte == ' ' || byte == '#' || (byte >= '\t' && byte <= '\r');
}

bool netpbm_matches(const char *bytes, size_t size)
{
    return size >= 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '6' &&
           (size == 2 || is_gap(bytes[2]));
}

bool netpbm_is_bitmap(const char *bytes)
{
    return bytes[1] == '1' || bytes[1] == '4';
}

/* One white space, or one comment with its line end. */
static void skip_gap(struct reader *in)
{
    if (in->next < in->end && *in->next == '#')
        while (in->next < in->end && *in->next != '\n' && *in->next != '\r')
            in->next++;
    in->next += in->next < in->end;
}

static void skip_gaps(struct reader *in)
{
    while (in->next < in->end && is_gap(*in->next))
        skip_gap(in);
}

/* A number too large for any field stays just too large, rather than overflowing. */
static int read_number(struct reader *in)
{
    int value = BAD;
    for (skip_gaps(in); in->next < in->end && !is_gap(*in->next); in->next++) {
        if (*in->next < '0' || *in->next > '9')
            return BAD;
        value = imin(imax(value, 0) * 10 + *in->next - '0', MAX_MAXVAL + 1);
    }
    return value;
}

static int read_bit(struct reader *in, int x, int width)
{
    if (in->raw) {
        const int bit = *in->next >> (7 - x % 8) & 1;
        in->next += x % 8 == 7 || x == width - 1;
        return bit;
    }
    skip_gaps(in);
    return in->next < in->end && (*in->next == '0' || *in->next == '1') ? *in->next++ - '0' : BAD;
}

static int read_colour(struct reader *in)
{
    int colour = 0;
    for (int channel = 0; channel < in->channels; channel++) {
        int sample = in->raw ? *in->next++ : read_number(in);
        if (in->raw && in->maxval > 255)
            sample = sample << 8 | *in->next++;
        if (sample == BAD || sample > in->maxval) {
            in->next -= sample != BAD; /* so that it is not taken for the end of the file */
            return BAD;
        }
        colour = colour << 8 | (sample * 255 + in->maxval / 2) / in->maxval;
    }
    return in->channels == 1 ? colour * 0x010101 : colour;
}

static int fewest_bytes(const struct reader *in, int width, int height)
{
    if (in->raw && in->bitmap)
        return (width + 7) / 8 * height;
    return width * height * in->channels * (in->raw && in->maxval > 255 ? 2 : 1);
}

static bool cut_short(struct fault *fault)
{
    return fault_set(fault, "the picture is cut short");
}

static bool read_pixels(struct reader *in, struct raster *raster, struct fault *fault)
{
    uint32_t *pixel = raster->pixels;
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++) {
            const int value = in->bitmap ? read_bit(in, x, raster->width) : read_colour(in);
            if (value == BAD)
                return in->next == in->end
                           ? cut_short(fault)
                           : fault_set(fault, "row %d has a value that is not from 0 to %d", y + 1,
                                       in->maxval);
            if (in->bitmap)
                *pixel++ = value ? INK : NO_INK;
            else
                *pixel++ = INK | (uint32_t)value;
        }
    return true;
}

bool netpbm_decode(const char *bytes, size_t size, struct raster *raster, struct fault *fault)
{
    struct reader in = {.next = (const uint8_t *)bytes + 2,
                        .end = (const uint8_t *)bytes + size,
                        .raw = bytes[1] >= '4',
                        .bitmap = netpbm_is_bitmap(bytes),
                        .channels = bytes[1] == '3' || bytes[1] == '6' ? 3 : 1};
    const int width = read_number(&in);
    const int height = read_number(&in);
    in.maxval = in.bitmap ? 1 : read_number(&in);
    if (width > MAX_LOGO_SIDE || height > MAX_LOGO_SIDE)
        return fault_set(fault, "the picture is over %d pixels on a side; shrink it",
                         MAX_LOGO_SIDE);
    if (in.next == in.end)
        return cut_short(fault);
    if (width < 1 || height < 1)
        return fault_set(fault, "the picture needs a width and a height of 1 or more");
    if (in.maxval < 1 || in.maxval > MAX_MAXVAL)
        return fault_set(fault, "the picture needs a maxval from 1 to %d", MAX_MAXVAL);
    skip_gap(&in);
    if (in.end - in.next < fewest_bytes(&in, width, height))
        return cut_short(fault);
    *raster = (struct raster){width, height, memory_take(width * height, sizeof(uint32_t))};
    return read_pixels(&in, raster, fault);
}
