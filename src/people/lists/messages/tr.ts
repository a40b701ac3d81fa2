import type { en } from './en.ts';

export const tr: typeof en = {
  list: 'Sınıf listesi',
  listHint: 'Her satıra bir isim yaz ya da tablodan yapıştır.',
  chooseFile: 'Liste dosyası seç',
  nameCount: (count, names) => `${count} isim: ${names}`,
  whichColumns: 'İsim hangi sütunlarda? Söyleniş sırasıyla dokun: önce ad, sonra soyadı.',
  problems: {
    columns: 'Önce ismin bulunduğu sütunlara dokun.',
    oneRow: 'Her ismi ayrı bir satıra yaz.',
    noNames: 'Burada hiç isim yok. İsim sütunu olan bir liste yapıştır ya da seç.',
  },

  empty: 'Bu dosya boş. Başka bir dosya seç ya da isimleri yapıştır.',
  damaged: 'Bu dosya bozuk. Yeniden .xlsx veya CSV olarak kaydet ya da isimleri yapıştır.',
  notAList:
    'Zihin bu dosyayı liste olarak okuyamıyor. Dosyayı .xlsx veya CSV olarak kaydet ya da isimleri yapıştır.',
  lockedOrOld:
    'Bu dosya parolalı ya da eski .xls biçiminde. Parolasız .xlsx olarak kaydet ya da isimleri yapıştır.',
  tooLarge: 'Bu dosya bir sınıf listesi için çok büyük. Yalnızca sınıfın satırlarını kopyalayıp yapıştır.',
  severalSheets: (sheets) =>
    `Dosyada sınıf listesine benzeyen birkaç sayfa var (${sheets} gibi). İstediğin sayfanın satırlarını kopyalayıp yapıştır.`,
};
