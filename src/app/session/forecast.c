#include "app/session/forecast.h"

#include "system/system.h"

#define SLICE_SECONDS 0.005

void forecast_clear(Forecast *forecast) {
    preview_clear(&forecast->preview);
    document_destroy(forecast->plan);
    *forecast = (Forecast){0};
}

bool forecast_update(Forecast *forecast, const Sim *sim, const void *controller) {
    Planning planning = kind_planning(sim, controller);
    bool is_stale = forecast->plan && (!planning.shows_dots || planning.stamp != forecast->stamp);
    if (is_stale) {
        forecast_clear(forecast);
    }
    if (planning.shows_dots && !forecast->plan) {
        *forecast = (Forecast){sim_capture(sim), planning.stamp};
        forecast->preview =
            (Preview){.is_bold = true, .has_draft = planning.has_draft, .draft = planning.draft};
    }
    if (!forecast->plan || forecast->preview.is_done) {
        return is_stale;
    }
    preview_work(&forecast->preview, forecast->plan, SLICE_SECONDS, system_seconds);
    return true;
}
