import type { en } from './en.ts';

export const zh: typeof en = {
  back: '返回',
  cancel: '取消',
  close: '关闭',
  help: '帮助',
  keys: '按键',
  rules: '规则',
  mode: '模式',
  quit: '退出',
  space: '空格',
  daily: '每日挑战',
  date: '日期',
  share: '分享',
  copied: '已复制',
  copyThis: '复制这段文字即可分享',
  badLink: '这个链接无法使用',
  notOneOf: (option, text, choices) => `${option} 不能是“${text}”，可选：${choices}。`,
  storage: {
    unavailable: '当前无法保存。你可以继续玩，但新的对局不会留下记录。',
    full: '存储空间已满。你可以继续玩，但新的对局可能无法保存。',
    damaged: '部分存档已损坏，已另行保留；其余数据完好。',
    newer: '部分数据由更新版本的 Zihin 保存，未作改动；更新后即可打开。',
  },
};
