import { TERMS } from "./terms";

const before =
  (doing: string) =>
  (number: string, calculation: string): string =>
    `${number} ${doing}前の数は ${calculation} です。`;

export const NUMBERS = {
  substitute: (values: readonly string[], equation: string): string =>
    `${equation} に ${TERMS.allOf(values)} をあてはめます。`,
  calculate: (calculations: readonly string[], first: boolean): string =>
    `${first ? "先に計算できるところは" : "計算すると"} ${calculations.join("、")} です。`,
  undone: {
    "-": before("をたす"),
    "+": before("をひく"),
    "/": before("をかける"),
    "*": before("でわる"),
  },
  reversed: (divides: boolean, calculation: string): string =>
    `${divides ? "わる数" : "ひく数"}は ${calculation} です。`,
  check: "わる数×商+あまり が、わられる数です。",
  gather: (equation: string): string => `${equation} を、同じものどうしまとめます。`,
  cancel: (term: string, adds: boolean): string =>
    adds ? `= の両側に ${term} をたします。` : `= の両側から ${term} をひきます。`,
  times: (equation: string, times: string): string => `${equation} の ${times} 倍`,
  eliminate: (
    first: string,
    second: string,
    adds: boolean,
    name: string,
    found: readonly string[],
  ): string =>
    `${found.length > 0 ? `${TERMS.allOf(found)} を使います。` : ""}${first} ${adds ? `と ${second} をたす` : `から ${second} をひく`}と、${name} が消えます。`,
  roots: (equation: string): string => `${equation} にあてはまる数をさがします。`,
  none: "問題の全部にあてはまる数はありません。",
};

export const BOXES = {
  tryBox: (box: number): string => `${box} つ目に、記号を 1 つずつ入れてみます。`,
  solvable: "この場合も解があります。",
  atMost: (side: string, most: string): string => `${side} は大きくても ${most} です。`,
  atLeast: (side: string, least: string): string => `${side} は小さくても ${least} です。`,
  nearest: (side: string, below: string, above: string): string =>
    `${side} は、いちばん近くても ${below} か ${above} です。`,
  noValue: (side: string): string => `${side} は計算できません。`,
};
