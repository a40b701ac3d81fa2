export const en = {
  title: 'Names',
  tagline: 'Learn who is who, five minutes at a time.',
  set: 'Set',
  sample: 'Emoji',
  /** For the Easy faces, in their order. */
  sampleNames:
    'Oliver Priya Grace Marco Hannah Felix Yuki Tariq Ingrid Wyatt Carmen Dexter Nadia Bruno Vera Pablo'.split(
      ' ',
    ),
  people: (count: number) => `${count} ${count === 1 ? 'person' : 'people'}`,
  dueCount: (count: number) => `${count} due`,
  newCount: (count: number) => `${count} new`,
  nothingDue: (when: string) => `Nobody is due. Next: ${when}.`,
  tooFew: 'Names needs at least two people who have a name.',
  statuses: { learning: 'Being learnt', known: 'Known', new: 'New' },
  due: (when: string) => `Due ${when}`,
  confused: 'Most confused',
  times: (count: number) => (count === 1 ? 'once' : `${count} times`),

  sitting: 'This sitting',
  finish: 'Finish',
  meet: 'Meet',
  whichIs: 'Which one is',
  choices: 'Choices',
  typeOrSay: 'Type it, or say it and look',
  check: 'Check',
  showName: 'Show name',
  didYouKnow: 'Did you know it?',
  knewIt: 'I knew it',
  missedIt: 'I missed it',
  needsMore: 'Others have that first name too. Add the rest.',
  verdicts: { right: 'Right', slip: 'Right, but it is spelt', wrong: 'No, this is' },
  takenFor: 'Mixed up with',

  done: 'Sitting done',
  recalled: (right: number, count: number) => `${right} of ${count} named with no miss.`,
  misses: (count: number) => (count === 1 ? 'Missed once' : `Missed ${count} times`),
  learnMore: 'Learn more',
  recallRate: 'Names remembered on a later visit',

  rules: [
    'Meet five people at a time. Pick each one out, then recall their name: type it, or say it to yourself, show it, and mark whether you knew it.',
    'Case, spaces and accents do not matter. A first name is enough if nobody else has it.',
    'Each person comes back just before you are likely to forget them: soon after a miss, and ever later as you know them. Leave whenever you like; every answer counts.',
  ],
  keyHelp: { check: 'check the name, or show it', choose: 'Choose' },
};
