use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// The clock warns during so many last seconds.
const WARNING: u32 = 10;

/// A reading of a turn's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeLeft {
    /// At the moment when the reading is given to the clock.
    pub milliseconds: u32,
    /// Whether it counts down from there.
    pub running: bool,
}

/// Milliseconds on the browser's monotonic clock.
fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

/// Minutes and seconds that count down. In the last ten seconds it has the attribute `data-warning`, and while it
/// is paused, `data-paused`.
///
/// It keeps a deadline and never counts ticks, since a browser's timers run late.
#[component]
pub fn TurnClock(
    /// The time left, and whether it counts down. Each new value restarts the count.
    #[prop(into)]
    time: Signal<TimeLeft>,
    /// Called once when a running clock reaches zero.
    #[prop(into, optional)]
    on_expire: Option<Callback<()>>,
) -> impl IntoView {
    let deadline = StoredValue::new(0.0);
    let left = RwSignal::new(time.get_untracked().milliseconds);
    Effect::new(move || {
        let milliseconds = time.get().milliseconds;
        deadline.set_value(now() + f64::from(milliseconds));
        left.set(milliseconds);
    });

    // The effect keeps the timer, and cancels it by dropping it when it runs again or the clock goes.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let until_next_second = left.get().checked_sub(1)? % 1000 + 1;
        let tick = move || {
            let milliseconds = (deadline.get_value() - now()) as u32;
            left.set(milliseconds);
            if let (0, Some(on_expire)) = (milliseconds, on_expire) {
                on_expire.run(());
            }
        };
        time.get()
            .running
            .then(|| Timeout::new(until_next_second, tick))
    });

    let seconds = move || left.get().div_ceil(1000);
    view! {
        <span
            class="turn-clock"
            role="timer"
            data-paused=move || (!time.get().running).then_some("true")
            data-warning=move || (time.get().running && seconds() <= WARNING).then_some("true")
        >
            {move || format!("{}:{:02}", seconds() / 60, seconds() % 60)}
        </span>
    }
}
