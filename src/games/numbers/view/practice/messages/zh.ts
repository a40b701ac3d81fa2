import type { en } from './en.ts';

export const zh: typeof en = {
  due: '错题重做',
  dueCount: (count) => `有 ${count} 道题该重做了`,
  why: { missed: '没做出', hinted: '用了提示' },
  andMore: (count) => `还有 ${count} 道`,
  noneDue: '现在没有要重做的题。没做出的题第二天会出现在这里。',
  playDue: (count) => `重做这 ${count} 道题`,
  ideas: '思路',
  mastered: (count, total) => `已掌握 ${count} / ${total}`,
  rule: '某个思路的最近五道题里独立解出四道，就算掌握。',
  stages: { new: '未学', learning: '学习中', mastered: '已掌握' },
  learnNew: (idea) => `新课：${idea}`,
  workOn: (idea) => `巩固：${idea}`,
  atYourLevel: '按你的水平练习',
  forFullGame: '这些课程适用于完整版，可在设置中切换。',
  lessonDone: '本课完成',
  skipped: (count) => `跳过了 ${count} 道题`,
  nowMastered: '你已经掌握了这个思路。',
  notYet: '五道里解出四道就算掌握。随时可以回来再练。',
  toCourse: '回到课程',
};
