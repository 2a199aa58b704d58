/** A Japanese car's plate is green on white, whatever the theme. */
export const PLATE_GREEN = "#0b5a32";
