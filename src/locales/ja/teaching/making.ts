import { excerpt, grouped } from "../../text";

export const MAKING = {
  tooManyWords: (most: number, dictionary: number): string =>
    `言葉が多すぎます。使えるのは ${grouped(most)} 種類までです。"いぬ+ねこ=?" のように ? が 1 つの型なら、${grouped(dictionary)} 種類まで使えます。`,
  unfitWord: (word: string): string =>
    `「${excerpt(word)}」は、一部が数字・空欄・記号として読まれるため使えません。消すか、文字だけで書いてください。`,
  noWords:
    '言葉が見つかりません。"いぬ ねこ こいぬ" のように、言葉を空白や読点で区切って指定してください。',
  badPattern:
    '型は "いぬ+ねこ=?" や "?+?=こねこ" のように、言葉と 1 つ以上の ? を、+ だけ、- だけ、または × だけでつないで書いてください。',
  badTerms:
    '「足す言葉の数」には、整数、"2-4" のような範囲、または "?+?=こねこ" のような型を指定してください。セルに 2-4 と入力すると日付になるので、2〜4 と入力します。',
  noNumberWords:
    'ルール「数詞」には、"いち に さん"、"一 二 三"、"one two three" のような、数を表す言葉が必要です。',
};
