//! Names every released public item of `halma-core` and `halma-engine` with its exact type. If this crate stops
//! compiling, so does somebody's program: mend the change, not these files. A release adds a file for its new items.

#![allow(dead_code, reason = "it is compiled and never run")]

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that a type has through its fields, and so can lose by a private change.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

/// The type has these traits.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            check::<$type>()
        };
    };
}

/// The struct has this public field.
macro_rules! field {
    ($type:ident.$name:tt: $field:ty) => {
        const _: fn($type) -> $field = |value| value.$name;
    };
}

/// The function has this signature and is `const`.
macro_rules! const_fn {
    ($function:path, fn($($name:ident: $type:ty),*) $(-> $output:ty)?) => {
        const _: fn($($type),*) $(-> $output)? = $function;
        const _: () = {
            const fn check($($name: $type),*) $(-> $output)? {
                $function($($name),*)
            }
        };
    };
}

/// The variants are cast by `as` to 0, 1, 2 and so on.
macro_rules! numbered {
    ($($variant:path),+) => {
        const _: () = {
            let numbers = [$($variant as usize),+];
            let mut index = 0;
            while index < numbers.len() {
                assert!(numbers[index] == index, "a variant's number has changed");
                index += 1;
            }
        };
    };
}

mod core_0_1;
mod engine_0_1;
