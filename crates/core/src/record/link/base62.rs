//! Bytes as letters and digits: each eight bytes are one little-endian number, written in eleven digits, lowest first.

use alloc::{string::String, vec::Vec};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// How many digits a block of so many bytes takes.
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

/// How many digits a whole block takes.
pub const BLOCK: usize = WIDTHS[8];

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for block in bytes.chunks(8) {
        let mut number = block
            .iter()
            .rev()
            .fold(0, |number, &byte| number << 8 | u64::from(byte));
        for _ in 0..WIDTHS[block.len()] {
            text.push(DIGITS[(number % 62) as usize].into());
            number /= 62;
        }
    }
    text
}

pub fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in text.as_bytes().chunks(BLOCK) {
        let len = WIDTHS.iter().position(|&width| width == block.len())?;
        let number = block.iter().rev().try_fold(0_u64, |number, digit| {
            number
                .checked_mul(62)?
                .checked_add(DIGITS.iter().position(|known| known == digit)? as u64)
        })?;
        let all = number.to_le_bytes();
        if all[len..].iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend_from_slice(&all[..len]);
    }
    Some(bytes)
}
