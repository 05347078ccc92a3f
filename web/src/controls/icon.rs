use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Again,
    Book,
    Calendar,
    Close,
    Collapse,
    Computer,
    Crown,
    Draw,
    Expand,
    File,
    First,
    Flag,
    Folder,
    Hint,
    Keyboard,
    Last,
    Learn,
    Link,
    Menu,
    Moves,
    New,
    Next,
    Pause,
    Pencil,
    People,
    Picture,
    Play,
    Previous,
    Puzzle,
    Redo,
    Settings,
    Star,
    Trophy,
    Undo,
}

impl Icon {
    /// Lines in a square of 24.
    fn path(self) -> &'static str {
        match self {
            Icon::Again => "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6",
            Icon::Book => "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
            Icon::Calendar => "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M11 15h2",
            Icon::Close => "M6 6l12 12M18 6 6 18",
            Icon::Collapse => "M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4",
            Icon::Computer => "M4 8h16v12H4zM12 8V4M9 12v1M15 12v1M9 17h6M1 13v3M23 13v3",
            Icon::Crown => "M5 18 3 7l5 4 4-7 4 7 5-4-2 11z",
            Icon::Draw => "M5 9h14M5 15h14",
            Icon::Expand => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Icon::File => "M12 4v11M7 11l5 5 5-5M5 20h14",
            Icon::First => "M17 6l-6 6 6 6M7 6v12",
            Icon::Flag => "M6 21V4h13l-3 4 3 5H6",
            Icon::Folder => "M3 6h6l2 3h10v10H3z",
            Icon::Hint => "M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
            Icon::Keyboard => "M2 6h20v12H2zM6 10h1M11 10h2M17 10h1M8 14h8",
            Icon::Last => "M7 6l6 6-6 6M17 6v12",
            Icon::Learn => "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6",
            Icon::Link => "M9 15l6-6M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
            Icon::Menu => "M4 6h16M4 12h16M4 18h16",
            Icon::Moves => "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
            Icon::New => "M12 5v14M5 12h14",
            Icon::Next => "M9 6l6 6-6 6",
            Icon::Pause => "M8 5v14M16 5v14",
            Icon::Pencil => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
            Icon::People => "M9 4a3.5 3.5 0 1 0 .1 0M2 20c0-8 14-8 14 0M16 5a3 3 0 0 1 0 6M18 14c3 1 4 3 4 6",
            Icon::Picture => "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h1",
            Icon::Play => "M8 5v14l11-7z",
            Icon::Previous => "M15 6l-6 6 6 6",
            Icon::Puzzle => "M4 8h4a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4z",
            Icon::Redo => "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
            Icon::Settings => "M4 7h16M4 17h16M9 4v6M15 14v6",
            Icon::Star => "M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
            Icon::Trophy => "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 14v6M8 20h8",
            Icon::Undo => "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
        }
    }
}

/// An icon, which screen readers pass by.
#[component]
pub fn Glyph(#[prop(into)] icon: Signal<Icon>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || icon.get().path() />
        </svg>
    }
}
