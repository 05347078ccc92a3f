//! Runs Leptos's effects. As with its own executor they run in a microtask; but they can also be run at once, so that
//! the DOM is up to date by the time that `play()` returns or an event is dispatched.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    sync::Arc,
    task::{Context, Wake, Waker},
};

use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use leptos::prelude::queue_microtask;

use super::crash::Guard;

#[derive(Default)]
struct Tasks {
    futures: Vec<Option<(PinnedLocalFuture<()>, Waker)>>,
    free: Vec<usize>,
    woken: VecDeque<usize>,
}

thread_local! {
    static TASKS: RefCell<Tasks> = RefCell::default();
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
}

/// A task's place among the futures.
struct Slot(usize);

impl Wake for Slot {
    fn wake(self: Arc<Self>) {
        let is_first = TASKS.with_borrow_mut(|tasks| {
            tasks.woken.push_back(self.0);
            tasks.woken.len() == 1
        });
        if is_first && !IS_RUNNING.get() {
            queue_microtask(flush);
        }
    }
}

struct Flushable;

impl CustomExecutor for Flushable {
    fn spawn(&self, future: PinnedFuture<()>) {
        self.spawn_local(future);
    }

    fn spawn_local(&self, future: PinnedLocalFuture<()>) {
        let waker = TASKS.with_borrow_mut(|tasks| {
            let slot = tasks.free.pop().unwrap_or_else(|| {
                tasks.futures.push(None);
                tasks.futures.len() - 1
            });
            let waker = Waker::from(Arc::new(Slot(slot)));
            tasks.futures[slot] = Some((future, waker.clone()));
            waker
        });
        waker.wake();
    }

    fn poll_local(&self) {
        flush();
    }
}

pub fn install() {
    // A second board finds it installed.
    _ = Executor::init_custom_executor(Flushable);
}

/// Runs every effect that is due. Called from an effect it does nothing, as the rest will follow that one.
pub fn flush() {
    if IS_RUNNING.replace(true) {
        return;
    }
    let _guard = Guard::new();
    while let Some(slot) = TASKS.with_borrow_mut(|tasks| tasks.woken.pop_front()) {
        let Some((mut future, waker)) = TASKS.with_borrow_mut(|tasks| tasks.futures[slot].take())
        else {
            continue;
        };
        if future
            .as_mut()
            .poll(&mut Context::from_waker(&waker))
            .is_ready()
        {
            TASKS.with_borrow_mut(|tasks| tasks.free.push(slot));
        } else {
            TASKS.with_borrow_mut(|tasks| tasks.futures[slot] = Some((future, waker)));
        }
    }
    IS_RUNNING.set(false);
}
