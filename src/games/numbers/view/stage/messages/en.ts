export const en = {
  label: 'Bir İşlem and the daily',
  full: 'Full game',
  notes: {
    starter: 'Three numbers, + −, up to 20.',
    junior: 'Four numbers, + − ×, up to 100.',
    full: 'Six numbers, + − × ÷, up to 999.',
  },
};
