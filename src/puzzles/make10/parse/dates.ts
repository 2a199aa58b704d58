// The dates that Excel turns plates into.

/** How a workbook counts days, and how its user types them. */
export interface Calendar {
  readonly date1904: boolean;
  readonly dayFirst: boolean;
}

/** Excel reads a two-digit year as this one or later. */
const FIRST_YEAR = 1930;

const dateOf = (day: number, date1904: boolean): Date =>
  new Date(date1904 ? Date.UTC(1904, 0, 1 + day) : Date.UTC(1899, 11, 30 + day));

/**
 * The plate that Excel took for the date with this day number. `11-22` became a day of the year it
 * was typed in; `12-34`, with no such day, became the first of December 1934. Null if the number is
 * itself a plate, typed into a cell that had a date's format.
 */
export function plateOfDate(number: number, calendar: Calendar, showsDay: boolean): string | null {
  const date = dateOf(number, calendar.date1904);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  const plate = (left: number, right: number): string => `${left}-${`${right}`.padStart(2, "0")}`;
  // A cell keeps the format of its first date, so the value says more than the format does.
  const yearIsNoDay = new Date(Date.UTC(year, month - 1, year % 100)).getUTCMonth() !== month - 1;
  const typedThatYear = showsDay && year > 2000 && year <= new Date().getFullYear();
  if (day === 1 && year >= FIRST_YEAR && yearIsNoDay && !typedThatYear)
    return plate(month, year % 100);
  if (number < 10_000) return null;
  return calendar.dayFirst ? plate(day, month) : plate(month, day);
}

/** Whether a number whose format is unknown is probably such a date, and not five digits. */
export function isLikelyDate(number: number): boolean {
  if (number < 10_000 || number > 99_999) return false;
  const date = dateOf(number, false);
  const year = date.getUTCFullYear();
  return date.getUTCDate() === 1 || (year >= 2020 && year <= 2039);
}

const [YEAR, MONTH, DAY] = ["(?:19|20)\\d\\d", "(?:0?[1-9]|1[0-2])", "(?:0?[1-9]|[12]\\d|3[01])"];
const NAME = "(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)[A-Z]*";
const DATES = [
  `${YEAR}[-/.]${MONTH}[-/.]${DAY}`,
  `${DAY}[-/.]${DAY}[-/.]${YEAR}`,
  `${MONTH}/${DAY}`,
  `(?:\\D{0,2}\\d+年 ?)?\\d+月(?: ?\\d+日)?`,
  `(?:${DAY}[- ]${NAME}|${NAME}[- ]\\d\\d?)(?:[-, ]+\\d+)?`,
];
const DATE = new RegExp(`^(?:${DATES.join("|")})(?:[ T]\\d\\d?:\\d\\d.*)?$`);

/** Whether a tidy text is such a date, as a sheet shows it or a file keeps it. */
export const isDateText = (text: string): boolean => DATE.test(text);
