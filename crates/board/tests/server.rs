//! The components in an app with Leptos's `ssr` feature, where there is no browser to call.
#![cfg(not(target_arch = "wasm32"))]

use std::thread;

use halma_board::{
    Board, TimeLeft, TurnClock,
    halma_core::{Hole, Layout, Rules, State},
};
use leptos::prelude::*;

fn render(request: &Owner) -> String {
    let position = State::new(Rules::new(Layout::Classic2)).unwrap();
    let time = TimeLeft {
        milliseconds: 90_000,
        running: true,
    };
    request.with(|| {
        let page = view! {
            <TurnClock time />
            <Board position on_pick=|_| {} on_move=|_| {} />
        };
        page.to_html()
    })
}

#[test]
fn a_server_renders_the_clock_and_every_hole() {
    let html = render(&Owner::new());
    assert!(html.contains(">1:30<"), "{html}");
    assert_eq!(html.matches("data-hole=").count(), Hole::COUNT);
    assert_eq!(html.matches("data-colour=\"4\"").count(), 10);
}

#[test]
fn a_request_may_end_on_another_thread_than_it_began_on() {
    let request = Owner::new();
    render(&request);
    assert!(thread::spawn(move || request.cleanup()).join().is_ok());
}
