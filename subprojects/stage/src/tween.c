#include <stage/tween.h>

#include <stage/geometry.h>

#include <math.h>

float stage_tween_progress(StageTween tween, double now)
{
    if (stage_tween_is_over(tween, now))
        return 1;
    return now <= tween.start ? 0 : (float)((now - tween.start) / tween.length);
}

bool stage_tween_is_over(StageTween tween, double now)
{
    return now >= tween.start + tween.length;
}

float stage_phase(float progress, float from, float to)
{
    return stage_clamp((progress - from) / (to - from), 0, 1);
}

float stage_ease_out(float progress)
{
    const float left = 1 - progress;
    return 1 - left * left * left;
}

float stage_ease_in_out(float progress)
{
    return progress * progress * (3 - 2 * progress);
}

float stage_ease_there_and_back(float progress)
{
    return progress >= 1 ? 0 : sinf(STAGE_PI * progress);
}
