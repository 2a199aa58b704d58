export const DEALING = {
  clash: (word: string, other: string): string =>
    `ルールの「${word}」と「${other}」は同時に使えません。どちらかを消してください。`,
  needs: (word: string, other: string): string =>
    `ルールの「${word}」は「${other}」といっしょに使います。書き足すか、消してください。`,
  clue: "ルールの「見える数字」には、「見える数字:7」のように数字を 1 つ指定してください。",
  tooFew: (found: number): string =>
    `この難易度とルールでは ${found} 問しか作れませんでした。問題数を減らすか、難易度・大きさ・計算を変えてください。むずかしい問題は、かけ算やわり算の筆算で作れます。`,
};
