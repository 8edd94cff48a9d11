// A name without its suffix: 杭州市 is 杭州, and 恩施土家族苗族自治州 is 恩施.

const PEOPLES = `蒙古 回 藏 维吾尔 苗 彝 壮 布依 朝鲜 满 侗 瑶 白 土家 哈尼 哈萨克 傣 黎 傈僳 佤 畲 拉祜 水
  东乡 纳西 景颇 柯尔克孜 土 达斡尔 仫佬 羌 布朗 撒拉 毛南 仡佬 锡伯 阿昌 普米 塔吉克 怒 乌孜别克 俄罗斯
  鄂温克 德昂 保安 裕固 塔塔尔 独龙 鄂伦春 赫哲 门巴 珞巴 基诺 各 民`.split(/\s+/);
const ETHNIC = `(?:(?:${PEOPLES.join('|')})族|${PEOPLES.filter((name) => name.length > 1).join('|')})*`;
const AUTONOMOUS = new RegExp(`^(.{2,}?)族?${ETHNIC}自治[区州县旗]$`);
const ORDINARY = /^(.{2,}?)(特别行政区|地区|新区|(?<=架)林区|(?<!井陉)矿区|特区|回族区|达斡尔族区|[省市县区盟旗])$/;
const TOWN = new RegExp(`^(.{2,}?)${ETHNIC}(街道办事处|街道|地区|苏木|镇|乡)$`);

/** Nothing for a name such as 夏县, whose one character cannot stand alone. */
export function stem(name) {
  if (/[左右前中后黄白蓝]旗$/.test(name)) return undefined;
  return (name.match(AUTONOMOUS) ?? name.match(ORDINARY))?.[1];
}

export const townStem = (name) => name.match(TOWN)?.[1];
