import type { en } from './en.ts';

export const tr: typeof en = {
  own: 'Kendi resimlerin',
  ownNote:
    'Bir sınıfı ya da ekibi tanı: resimleri seç veya sürükle. Adlarını dosyadan ya da alt klasörden alır, bu cihazda kalırlar.',
  chooseFiles: 'Resim seç',
  chooseFolder: 'Klasör seç',
  reading: (done, count) => `Resim okunuyor: ${done}/${count}…`,
  cancelled: 'Vazgeçildi. Hiçbir şey değişmedi.',
  ready: (name, count) => `“${name}” hazır: ${count} resim.`,
  setSize: (count, min, max) => `Bir sette en az ${min}, en çok ${max} resim olmalı; bunda ${count} var.`,
  wouldBe: (count, min, max) =>
    `Bir sette en az ${min}, en çok ${max} resim olmalı; bu durumda ${count} olurdu.`,
  skipped: 'Atlananlar',
  skipReasons: {
    unreadable: 'resim olarak okunamadı',
    heic: 'HEIC; önce dönüştürülmeli',
    duplicate: 'kopya',
    tooLarge: '25 MB’tan büyük',
    tooManyPixels: '120 megapikselden büyük; daha küçük bir kopyasını kaydet',
    removed: 'düzenlerken kaldırılmıştı; “Resim ekle” ile geri gelir',
  },
  convertHeic:
    'HEIC dosyasını Fotoğraflar ya da Önizleme ile açıp JPEG olarak dışa aktar. iPhone’da Ayarlar → Kamera → Biçimler → En Uyumlu seçilirse yeni fotoğraflar JPEG olur.',

  keepHere: 'Bu resimler bu tarayıcıda saklansın mı?',
  exposed:
    'Zihin yerel bir dosya olarak açık. Chrome, Edge ve bazı başka tarayıcılarda, açtığın her yerel sayfa Zihin’in sakladıklarını, resimler ve isimler dahil, okuyabilir.',
  saferPlaces:
    'Yalnızca bu seferlik tutulan set, sayfayı kapatınca ya da yenileyince gider. Fotoğrafları gizli saklamak için “zihin serve” komutunu ya da bir sitedeki Zihin’i kullan.',
  keep: 'Bu cihazda sakla',
  visitOnly: 'Yalnızca bu seferlik',
  unkept: {
    refused: (name) =>
      `“${name}” kaydedilemedi, çünkü depolama dolu ya da kullanılamıyor. Sayfa kapanınca ya da yenilenince içindeki yenilikler kaybolur.`,
    visit: (name) => `“${name}” yalnızca bu sayfa kapanana ya da yenilenene kadar tutuluyor.`,
  },
  exportBackup: 'Yedek al',

  reviews: {
    create: (name) => `“${name}” setinde kimler var?`,
    update: (name) => `“${name}” güncellensin mi?`,
    add: (name) => `“${name}” setine eklensin mi?`,
  },
  whoIs: (file) => `“${file}” kim?`,
  whoAre: (count, name) => `“${name}” adlı ${count} resimde kim var?`,
  newPicture: 'Yeni resim',
  choose: 'Seç…',
  sameAs: (name) => `${name} ile aynı kişi`,
  returned: 'Daha önce kaldırılan kişi',
  newPerson: 'Yeni biri',
  oneNewPerson: 'Tek bir yeni kişi',
  newPeople: (count) => `${count} ayrı kişi`,
  asFilesSay: (count) => `${count} sorunun hepsinde: aynı dosya adı, aynı kişi`,
  openQuestions: (count) => `Yanıt bekleyen ${count} soru var.`,
  newSet: 'Yeni set oluştur',
  updateNote: 'Bu klasör değişmiş. Güncellersen notların, verdiğin isimler ve herkesin ilerlemesi korunur.',
  changes: { joined: 'Yeni', left: 'Artık yok', changed: 'Değişen' },
  keepBoth: 'İkisi de kalsın',

  edit: 'Seti düzenle',
  done: 'Bitti',
  noSuchSet: 'Bu resim seti bu cihazda yok.',
  size: (people, pictures) => `${people} kişi · ${pictures} resim`,
  pictureCount: (count) => `${count} resim`,
  renameSet: 'Setin adını değiştir',
  addPictures: 'Resim ekle',
  updateFromFolder: 'Klasörden güncelle',
  removeSet: (name) => `“${name}” setini kaldır`,
  removeNote:
    'Resimleri, isimleri ve notları, bütün oyuncuların bu setteki oyunları ve ilerlemesiyle birlikte bu cihazdan silinir. Kendi dosyaların ve önceden aldığın yedekler kalır.',
  notRemoved: 'Set kaldırılamadı. Yeniden dene.',

  gone: 'Kaldırıldı',
  otherNames: (names) => `Başka yerde verilen isim: ${names}`,
  note: 'Not',
  noteExample: 'Sol kaşında bir iz var',
  nameless: 'Henüz isimsiz',
  whoIsThis: 'Bu kim?',
  toName: (count) => `${count} resmin henüz ismi yok.`,
  giveNames: 'İsim ver',
  skip: 'Atla',
  noName: 'Bir isim yaz.',
  tooLong: (limit) => `Çok uzun: en çok ${limit} karakter olabilir.`,
  picture: (number) => `${number}. resim`,
  removePicture: 'Resmi kaldır',
  someoneElse: 'Bu başkası',
  removePerson: 'Kişiyi kaldır',
  removePersonNote: (name) => `“${name}”, resimleri ve notuyla birlikte setten çıkarılır.`,
  namesake: (name) => `Sette zaten “${name}” adında biri var. Aynı kişi mi?`,
  samePerson: 'Aynı kişi',
  otherPerson: 'Başka biri',
};
