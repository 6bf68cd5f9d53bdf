//! Points and vectors on the plane. It uses only arithmetic that IEEE 754 defines to the last bit,
//! so a game that is built on it is the same natively and in wasm.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn unit(self) -> Self {
        self * (1.0 / larger(self.length(), 1e-6))
    }

    /// Turned a quarter clockwise.
    pub fn across(self) -> Self {
        point(-self.y, self.x)
    }

    /// The inverse of `around`, from -0.5 to 0.5, and within a thousandth of a turn.
    pub fn turns(self) -> f32 {
        let (across, down) = (self.x.abs(), self.y.abs());
        let slope = smaller(across, down) / larger(larger(across, down), 1e-9);
        let eighth = slope * (0.125 + (1.0 - slope) * (0.038_95 + 0.010_55 * slope));
        let quarter = if down > across { 0.25 - eighth } else { eighth };
        (if self.x < 0.0 { 0.5 - quarter } else { quarter }).copysign(self.y)
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        self + (other - self) * amount
    }
}

// The standard `min`, `max`, `round` and `%` are library calls in wasm; these are instructions.
pub fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

pub fn nearest(value: f32) -> f32 {
    (value + 0.5).floor()
}

pub fn remainder(value: f32, period: f32) -> f32 {
    value - period * (value / period).floor()
}

pub fn saturate(value: f32) -> f32 {
    larger(0.0, smaller(value, 1.0))
}

/// Fast at first, then settling; 0 at or below 0, and 1 at or above 1.
pub fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - saturate(progress);
    1.0 - left * left
}

/// As `ease_out`, but gentle at both ends.
pub fn smooth(progress: f32) -> f32 {
    let progress = saturate(progress);
    progress * progress * (3.0 - 2.0 * progress)
}

/// A sine wave with a period of 1. The library's sine, which is exact for any angle, is 4 KB of wasm.
pub fn wave(turns: f32) -> f32 {
    let within_half = turns - (turns + 0.5).floor();
    let within_quarter = (0.25 - (within_half.abs() - 0.25).abs()).copysign(within_half);
    let angle = within_quarter * std::f32::consts::TAU;
    // Its Taylor series, from the last term.
    let term = |rest: f32, divisor: f32| 1.0 - angle * angle / divisor * rest;
    angle * [110.0, 72.0, 42.0, 20.0, 6.0].into_iter().fold(1.0, term)
}

/// The unit vector so many turns clockwise from the right.
pub fn around(turns: f32) -> Point {
    point(wave(turns + 0.25), wave(turns))
}

/// A steady number from 0 to 1 that looks random, so that pictures need no generator.
pub fn scatter(index: u32, salt: u32) -> f32 {
    let mixed = (index * 8 + salt + 1).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 22) as f32 / 1024.0
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wave_is_a_sine() {
        for turns in (-3000..3000i16).map(|step| f32::from(step) / 1000.0) {
            let exact = (f64::from(turns) * std::f64::consts::TAU).sin();
            assert!((f64::from(super::wave(turns)) - exact).abs() < 1e-6, "at {turns}");
        }
    }

    #[test]
    fn a_vector_tells_how_far_it_is_turned() {
        for turns in (-499..500i16).map(|step| f32::from(step) / 1000.0) {
            assert!(((super::around(turns) * 3.0).turns() - turns).abs() < 1e-3, "at {turns}");
        }
    }
}
