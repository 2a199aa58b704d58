export const HAND_HINTS = {
  impossible: (target: string): string => `この数字では ${target} は作れません。`,
  nearest: (target: string, nearest: string): string =>
    `${target} ぴったりは作れません。いちばん近い ${nearest} をめざしましょう。`,
  possible: (target: string): string => `この数字で ${target} は作れます。`,
  stillPossible: "ここからでも作れます。",
  deadEnd: "ここからは作れません。",
  undo: (moves: number): string => `${moves} 手もどすと、作れるようになります。`,
  signs: (signs: readonly string[], hasFraction: boolean): string =>
    signs.join(signs.length === 2 ? " と " : "、") +
    (signs.length < 4 ? " だけで作れます。" : " をぜんぶ使う作り方があります。") +
    (hasFraction ? "とちゅうで分数になります。" : ""),
  lastStep: (operation: string): string => `さいごが ${operation} になるように考えてみましょう。`,
  step: (step: string): string => `つぎは ${step} を計算してみましょう。`,
  join: (left: string, right: string): string =>
    `${left} と ${right} をつなげて、${left}${right} にしてみましょう。`,
};
