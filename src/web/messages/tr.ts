import type { en } from './en.ts';

export const tr: typeof en = {
  tagline: 'Boş bir dakika için küçük oyunlar.',
  home: 'Ana sayfa',
  noSuchPage: (path) => `Zihin’de “${path}” adında bir sayfa yok.`,
  newGame: 'Yeni Oyun',
  needsScript: 'Zihin için JavaScript gerekir.',
  tooOld: (browsers) =>
    `Bu tarayıcı Zihin için çok eski. Şunlardan biri ya da daha yenisi gerekir: ${browsers}.`,
  crashTitle: 'Bir şeyler ters gitti',
  crash: 'Bu ekranda bir hata oluştu. Kayıtlı turların güvende.',
  crashDetails: 'Teknik ayrıntılar',
  tryAgain: 'Yeniden dene',
  updateReady: 'Zihin’in yeni sürümü hazır.',

  todaysDaily: 'Günün soruları',
  dailyBlurb: 'Beş soru ve bir hafıza oyunu; herkes için aynı.',
  dailyOf: (date) => `${date} günlüğü`,
  goOn: 'Devam et',
  newDaily: 'Yeni günün soruları hazır.',
  calendar: 'Takvim',
  previousMonth: 'Önceki ay',
  nextMonth: 'Sonraki ay',
  dailyParts: 'Günün bölümleri',

  progress: 'Gelişim',
  overview: 'Genel bakış',
  noSuchRound: 'Bu tur, bu cihazın geçmişinde yok.',
  noProgress: 'Bir tur bitir; rekorların, grafiklerin ve geçmiş turların burada görünsün.',
  bests: 'Rekorların',
  roundCount: (count) => `${count.toLocaleString('tr')} tur`,
  pastRounds: 'Geçmiş turlar',

  settings: 'Ayarlar',
  language: 'Dil',
  theme: 'Tema',
  themes: { system: 'Sistem', light: 'Açık', dark: 'Koyu' },
  shortcuts: 'Tek tuş kısayolları',
  players: 'Oyuncular',
  playersNote:
    'Bu cihazı paylaşıyor musun? Her oyuncunun geçmişi, seviye puanı, günlük soruları ve ayarları ayrıdır.',
  addPlayer: 'Oyuncu ekle',
  rename: (name) => `Adını değiştir: ${name}`,
  remove: (name) => `Oyuncuyu sil: ${name}`,
  removeAction: 'Sil',
  removeNote:
    'Geçmişi, seviye puanı, serisi ve ayarları bu cihazdan kalıcı olarak silinecek. Skorları skor tablosunda kalır.',
  backUpFirst: 'Önce yedek al',
  playing: 'Oynayan:',
  whoIsWho: 'Kim kimdir?',
  whoIsWhoNote:
    'Zihin, bu yedekteki birinin burada zaten oynayıp oynamadığını bilemiyor. Birleştirilen iki oyuncu bir daha ayrılamaz.',
  guestIs: (name) => `Yedekteki “${name}”`,
  unnamedGuestIs: 'Yedekteki adsız oyuncu',
  someoneNew: 'Yeni biri',
  playerGone: 'Bu sekmenin oyuncusu artık bu cihazda değil.',
  unsavedGoes: 'Bazı turlar veya resimler bu cihaza kaydedilmedi. Oyuncu değişirse kaybolurlar.',
  changeAnyway: 'Yine de değiştir',
  whoPlays: 'Kim oynuyor?',
  data: 'Verilerin',
  dataNote: 'Tek kopya bu cihazda. Yedek, her şeyi başka bir tarayıcıya ya da terminale taşır.',
  exportBackup: 'Yedek al',
  importBackup: 'Yedeği yükle',
  exportCsv: 'CSV indir',
  working: 'İşleniyor…',
  notDone: (cause) => `Olmadı: ${cause}.`,
  persistent: 'Depolama kalıcı: bu tarayıcı verilerini saklayacağına söz verdi.',
  notPersistent:
    'Depolama kalıcı değil: yer azalırsa ya da uzun süre uğramazsan tarayıcı verilerini silebilir.',
  noBackup: 'Burada henüz yedek alınmadı.',
  lastBackup: (date) => `Son yedek: ${date}.`,
  reminder: 'Bu tarayıcı geçmişini silebilir ve büyük bölümünün yedeği yok.',
  notErased: (what) =>
    `Erişilebilen her şey silindi. Şunlara erişilemedi, bu yüzden cihazda duruyor olabilirler: ${what}.`,
  unerased: { values: 'skorlar, ayarlar, kayıtlı turlar', records: 'geçmiş ile resimler' },
  erase: 'Her şeyi sil',
  eraseNote:
    'Bütün oyuncuların geçmişi, skorları, ismi ve ayarları ile bütün resimler bu cihazdan silinecek. Bu işlem geri alınamaz.',

  guides: [
    {
      title: 'Günlük ve serin',
      points: [
        'Her gün süresiz beş soru ve bir hafıza oyunu vardır; herkes için aynıdır. İstediğin sırayla oyna; her birinin ilk sonucu geçerlidir.',
        'Serin, o günün sorularını gününde oynadığın art arda günleri sayar. Bir bölümü bitirmen yeter.',
        'Takvimden önceki günleri açabilirsin. Yıldız kazandırırlar ama seriye eklenmezler.',
      ],
    },
    {
      title: 'Alıştırma ve seviye puanın',
      points: [
        'Alıştırma, düzeyine uygun sorular verir. Kaçırdığın ya da ipucuyla çözdüğün soru, yardımsız çözene kadar önce 1, sonra 3, sonra her 7 günde bir geri gelir.',
        'Seviye puanın 1400’den başlar. Klasik ve Rahat’ta, günlükte ve Alıştırma’da ipucusuz tam isabetle yükselir, yoksa düşer. Zor soru daha çok kazandırır, daha az kaybettirir.',
        'Yalnızca ilk deneme sayılır. Daha önce karşılaştığın ya da yanıtını gördüğün soru Alıştırma diye işaretlenir; seviye puanını da skor tablosunu da etkilemez.',
      ],
    },
  ],
  about: 'Hakkında',
  privacy: 'Hesap yok, sunucu yok, takip yok. Oynadıkların bu cihazda kalır.',
  artCredit: 'Yüzler: Twemoji (Twitter, Inc. ve diğer katkıcılar), sadeleştirilmiştir. Lisans:',
  otherCredits:
    'Yüz adları: Unicode CLDR. Simgeler: Lucide. Yazı tipi: Besley. Zihin, MIT lisanslı özgür bir yazılımdır.',
  licences: 'Lisanslar',
};
