import type { en } from './en.ts';

export const zh: typeof en = {
  title: '认人',
  tagline: '每次五分钟，记住谁是谁。',
  set: '图片组',
  sample: '表情',
  sampleNames:
    '王明 李欣怡 陈静 刘洋 赵思远 孙浩 周婷 吴志强 徐雪 马骏 林晓彤 高峰 何佳 郭刚 罗薇 梁小宝'.split(' '),
  people: (count) => `${count} 人`,
  dueCount: (count) => `${count} 人待复习`,
  newCount: (count) => `${count} 位新面孔`,
  nothingDue: (when) => `暂时没有要复习的人。下一次：${when}。`,
  tooFew: '至少要有两个有名字的人才能开始。',
  statuses: { learning: '正在学', known: '已记住', new: '新面孔' },
  due: (when) => `${when}复习`,
  confused: '最容易认混的',
  times: (count) => `${count} 次`,

  sitting: '本次学习',
  finish: '结束',
  meet: '认识一下',
  whichIs: '哪一位是',
  choices: '选项',
  typeOrSay: '输入名字，或默念后查看',
  check: '确认',
  showName: '显示名字',
  didYouKnow: '刚才想起来了吗？',
  knewIt: '想起来了',
  missedIt: '没想起来',
  needsMore: '还有别人也叫这个名字，请输入全名。',
  verdicts: { right: '答对了', slip: '答对了，正确写法是', wrong: '不对，这位是' },
  takenFor: '你认成了',

  done: '学习结束',
  recalled: (right, count) => `${count} 人中有 ${right} 人一次就叫对了。`,
  misses: (count) => `错了 ${count} 次`,
  learnMore: '继续学',
  recallRate: '复习时记得的名字',

  rules: [
    '每次认识五个人。先从选项里认出来，再回想名字：可以输入，也可以默念后显示名字，自己判断对不对。',
    '大小写、空格和声调符号都不影响。没有重名时，只输入名、不带姓也可以。',
    '每个人都会在你快要忘记时再次出现：答错的很快再来，记牢的间隔越来越长。随时可以离开，每次作答都算数。',
  ],
  keyHelp: { check: '确认或显示名字', choose: '选择' },
};
