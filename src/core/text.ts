/** Text with plain widths (`６` is `6`), and without invisible characters or surrounding space. */
export const normalize = (text: string): string =>
  /^[!-~]*$/.test(text)
    ? text
    : text
        .normalize("NFKC")
        .replace(/\p{Cf}/gu, "")
        .trim();
