#include "link/allowance.h"

#define FULL_RATE 480e3 /* bytes a second that a busy sky takes at 200x50, in 24-bit colour */
#define GREYS_SHARE 0.45

/* Shares of that rate. The gap between them, and the waits, keep the glow from coming and going. */
#define OFF_BELOW 0.26
#define ON_ABOVE 0.36

/* Seconds. */
#define SETTLING 1.5 /* at the start, while the rate is still being found */
#define DOUBT 0.7
#define FIRST_REST 3.0
#define LONGEST_REST 30.0
#define FADE 0.8

void allowance_update(struct allowance *allowance, const struct frame *frame, double rate,
                      float detail, double now)
{
    const double area = frame->cols * frame->rows / 10000.0;
    const double room =
        rate / (FULL_RATE * pow(area, 0.75) * (frame->paint == PAINT_EXACT ? 1 : GREYS_SHARE));
    const bool wanted = room > (allowance->on ? OFF_BELOW : ON_ABOVE) && detail == 1;
    if (!allowance->started)
        *allowance = (struct allowance){wanted, 1, wanted, true, now, now, now + SETTLING, 0};
    if (wanted == allowance->on)
        allowance->agreed_at = fmax(allowance->agreed_at, now);
    if (wanted != allowance->on && (wanted ? now - allowance->changed_at >= allowance->rest
                                           : now - allowance->agreed_at > DOUBT)) {
        const bool lasted = now - allowance->changed_at > LONGEST_REST;
        if (!wanted)
            allowance->rest =
                lasted ? FIRST_REST : fmin(2 * allowance->rest + FIRST_REST / 3, LONGEST_REST);
        allowance->on = wanted;
        allowance->changed_at = allowance->agreed_at = now;
    }
    const float moved = (float)((now - allowance->now) / FADE);
    allowance->share = fclamp(allowance->share + (allowance->on ? moved : -moved), 0, 1);
    /* In halves, so that it seldom changes. */
    allowance->coarseness = roundf(2 * fclamp((float)(1 / room), 1, 3)) / 2;
    allowance->now = now;
}
