//! A right solution to gears.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let mut gears: Vec<u8> = words[..4].iter().map(|word| u8::from_str_radix(word, 2).unwrap()).collect();
    for command in words[5..].chunks(2) {
        let named = command[0].parse::<usize>().unwrap() - 1;
        let meshes: Vec<bool> = gears.windows(2).map(|pair| pair[0] >> 5 & 1 != pair[1] >> 1 & 1).collect();
        for (index, gear) in gears.iter_mut().enumerate() {
            if meshes[index.min(named)..index.max(named)].iter().all(|&meshes| meshes) {
                let clockwise = (command[1] == "1") == (index % 2 == named % 2);
                *gear = if clockwise { gear.rotate_right(1) } else { gear.rotate_left(1) };
            }
        }
    }
    println!("{}", (0..4).map(|index| (gears[index] >> 7) << index).sum::<u8>());
}
