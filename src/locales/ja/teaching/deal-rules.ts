export const DEAL_RULE_TEXTS = {
  operators: {
    name: "記号",
    label: "記号を入れる",
    description: "8□2□3=7 のように、□ に計算の記号を入れる問題にします。",
  },
  numbers: {
    name: "逆算",
    label: "逆算",
    description: "(□−8)×4=100 のように、□ に当てはまる数を求める問題にします。",
  },
  small: {
    name: "小",
    label: "小",
    description: "2 けたの計算、または計算が 1〜2 回の式にします。",
  },
  medium: {
    name: "中",
    label: "中",
    description: "3 けたのたし算・ひき算、2 けた × 2 けた、または計算が 4 回までの式にします。",
  },
  large: {
    name: "大",
    label: "大",
    description: "5 けたのたし算・ひき算、3 けた × 3 けた、または計算が 6 回までの式にします。",
  },
  nocarry: {
    name: "くり上がりなし",
    label: "くり上がり・くり下がりなし",
    description: "どの位でも、くり上がりやくり下がりのない計算にします。",
  },
  decimals: { name: "小数", label: "小数", description: "小数の計算にします。" },
  fractions: {
    name: "分数",
    label: "分数",
    description: "「逆算」といっしょに使うと、分数や帯分数の計算にします。",
  },
  fewest: {
    name: "最少",
    label: "見える数字を最少にする",
    description: "これ以上どの数字をかくしても、解が 1 つに決まらなくなる問題にします。",
  },
  clue: {
    name: "見える数字",
    label: "見える数字",
    description: "「孤独の 7」のように、見えている数字をすべてこの数字にします。",
  },
};

export const DEAL_TEXTS = {
  label: "ルール",
  description:
    '"+-" などの記号で計算を選びます。"小"、"中"、"大"、"くり上がりなし"、"小数"、"最少"、"見える数字:7"、"逆算"、"記号" も使えます。',
};
