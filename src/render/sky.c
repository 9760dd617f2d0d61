/*
 * The colour of the sky. It rests at hsl(210, 60%, 5%), and a burst gives it its own hue at up to
 * 15% more lightness. Every change repaints the terminal, so it moves in a few steps.
 */
#include "render/frame.h"

#define SATURATION 0.6F
#define REST_LIGHTNESS 0.05F
#define FLASH_LIGHTNESS 0.15F
#define DARK_THEME 0.08F /* the most luminance that fireworks still show against */
#define SAFE_SWING 0.09F /* WCAG 2.3.1 counts a change of 0.10 as a flash */

enum { REST_ANGLE = 210, FLASH_STEPS = 8 };
enum { BLACK = 0, NIGHT_GREY = 232 };

static uint8_t channel(int offset, int angle, float lightness)
{
    const float sector = fmodf((float)offset + (float)angle / 30, 12);
    const float chroma = angle < 0 ? 0 : SATURATION * lightness;
    return (uint8_t)iround(255 *
                           (lightness - chroma * fclamp(fminf(sector - 3, 9 - sector), -1, 1)));
}

/* For a lightness under a half. */
static struct rgb from_hsl(int angle, float lightness)
{
    return (struct rgb){channel(0, angle, lightness), channel(8, angle, lightness),
                        channel(4, angle, lightness)};
}

static int flash_step(const struct frame *frame)
{
    return iround(frame->glow.sky * FLASH_STEPS);
}

static struct rgb added(struct rgb a, struct rgb b)
{
    return (struct rgb){(uint8_t)imin(a.red + b.red, 255), (uint8_t)imin(a.green + b.green, 255),
                        (uint8_t)imin(a.blue + b.blue, 255)};
}

struct rgb frame_sky_rgb(const struct frame *frame, struct rgb own)
{
    const int angle = hues[frame->glow.hue].angle;
    const float per_step = FLASH_LIGHTNESS / FLASH_STEPS;
    const float rest = rgb_luminance(own);
    int step = flash_step(frame);
    if (rest > DARK_THEME)
        return from_hsl(step ? angle : REST_ANGLE, REST_LIGHTNESS + per_step * (float)step);
    for (; step > 0; step--) {
        const struct rgb lit = added(own, from_hsl(angle, per_step * (float)step));
        if (rgb_luminance(lit) - rest < SAFE_SWING)
            return lit;
    }
    return own;
}

/* The colour cube has no dark tints, so only a strong flash has a hue, and a faint one is grey. */
int frame_sky_colour(const struct frame *frame, enum depth depth)
{
    const int step = flash_step(frame);
    if (depth != DEPTH_256)
        return BLACK;
    if (step > FLASH_STEPS * 3 / 4)
        return hues[frame->glow.hue].dusk;
    return NIGHT_GREY + (step < 2 ? 0 : step < 5 ? 2 : 3);
}
