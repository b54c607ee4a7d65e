// `cargo web` writes this module.
export const programBytes: number;
export const weightPlaces: [address: number, start: number, length: number][];
