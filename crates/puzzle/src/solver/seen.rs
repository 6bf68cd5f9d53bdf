//! The positions that a search has reached, in the order in which it did.

use hashbrown::HashTable;

/// It grows in small pieces, so that it never stops to move all that it has.
const BLOCK: usize = 1024;
const TABLES: usize = 256;

pub struct Seen {
    /// Each record is a link, which is the caller's own, and then a key.
    blocks: Vec<Vec<u32>>,
    record_words: usize,
    count: usize,
    tables: Vec<HashTable<u32>>,
}

#[inline(always)]
fn hash(key: &[u32]) -> u64 {
    let mut hash = 0u64;
    for &word in key {
        hash = (hash ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash ^= hash >> 32;
    }
    hash
}

#[inline(always)]
fn record(blocks: &[Vec<u32>], words: usize, index: u32) -> &[u32] {
    &blocks[index as usize / BLOCK][index as usize % BLOCK * words..][..words]
}

impl Seen {
    pub fn new(key_words: usize) -> Self {
        let tables = (0..TABLES).map(|_| HashTable::new()).collect();
        Self { blocks: Vec::new(), record_words: 1 + key_words, count: 0, tables }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn bytes(&self) -> usize {
        let tables = self.tables.iter().map(HashTable::allocation_size).sum::<usize>();
        self.blocks.len() * BLOCK * self.record_words * size_of::<u32>() + tables
    }

    /// Its link and its key.
    #[inline]
    pub fn get(&self, index: usize) -> (u32, &[u32]) {
        let record = record(&self.blocks, self.record_words, index as u32);
        (record[0], &record[1..])
    }

    /// Adds a key, unless it is there.
    pub fn add(&mut self, link: u32, key: &[u32]) {
        let Self { blocks, record_words: words, count, tables } = self;
        let own = hash(key);
        // A table goes by the lowest bits and the highest, in a word of 32 bits or of 64.
        let table = &mut tables[(own >> 48) as usize % TABLES];
        let key_of = |&index: &u32| &record(blocks, *words, index)[1..];
        // Comparing slices would call `memcmp`, which is slow for a word or two.
        if table.find(own, |index| key_of(index).iter().zip(key).all(|(a, b)| a == b)).is_some() {
            return;
        }
        table.insert_unique(own, *count as u32, |index| hash(key_of(index)));
        if *count % BLOCK == 0 {
            blocks.push(Vec::with_capacity(BLOCK * *words));
        }
        let block = &mut blocks[*count / BLOCK];
        block.push(link);
        key.iter().for_each(|&word| block.push(word));
        *count += 1;
    }
}
