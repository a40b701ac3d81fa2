import type { en } from './en.ts';

export const tr: typeof en = {
  back: 'Geri',
  cancel: 'Vazgeç',
  close: 'Kapat',
  help: 'Yardım',
  keys: 'Tuşlar',
  rules: 'Kurallar',
  mode: 'Mod',
  quit: 'Çık',
  space: 'Boşluk',
  daily: 'Günlük',
  date: 'Tarih',
  share: 'Paylaş',
  copied: 'Kopyalandı',
  copyThis: 'Paylaşmak için bu metni kopyala',
  badLink: 'Bu bağlantı çalışmıyor',
  notOneOf: (option, text, choices) => `${option} “${text}” olamaz. Seçenekler: ${choices}.`,
  storage: {
    unavailable: 'Burada kayıt yapılamıyor. Oynayabilirsin ama yeni turlar saklanmayacak.',
    full: 'Depolama alanı dolu. Oynayabilirsin ama yeni turlar saklanmayabilir.',
    damaged: 'Kayıtlı verilerin bir kısmı bozuk. Bunlar ayrı bir yere alındı; gerisi sağlam.',
    newer: 'Bazı veriler daha yeni bir Zihin ile kaydedilmiş. Onlara dokunulmadı; açmak için güncelle.',
  },
};
