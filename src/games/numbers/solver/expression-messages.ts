import { printable } from '../../../core/text.ts';
import { translated } from '../../../i18n/locale.ts';
import { inEnglish, stepText } from './expression-english.ts';
import type { ExpressionProblem } from './expression-problem.ts';

function inTurkish(problem: ExpressionProblem): string {
  switch (problem.code) {
    case 'empty':
      return 'Kontrol edilecek bir işlem yok.';
    case 'tooLong':
      return `İfade ${problem.length} karakter; en fazla ${problem.limit} olabilir.`;
    case 'unexpected':
      return `“${printable(problem.text)}” burada kullanılamaz.`;
    case 'incomplete':
      return 'Sonda bir sayı eksik.';
    case 'brackets':
      return 'Parantezler eşleşmiyor.';
    case 'missingOperator':
      return `${problem.before} sayısından önce işlem işareti eksik.`;
    case 'unavailable':
      return `Sayılar arasında ${problem.number} yok.`;
    case 'overused':
      return `${problem.number} yalnızca ${problem.available} kez kullanılabilir.`;
    case 'negative':
      return `${stepText(problem)} negatif çıkıyor; her sonuç pozitif olmalı.`;
    case 'zero':
      return `${stepText(problem)} sıfır ediyor; her sonuç pozitif olmalı.`;
    case 'remainder':
      return `${stepText(problem)} tam bölünmüyor.`;
    case 'tooLarge':
      return `${stepText(problem)} tam hesaplanamayacak kadar büyük.`;
    case 'wrongResult':
      return `Sonuç ${problem.claimed} değil, ${problem.value}.`;
  }
}

function inChinese(problem: ExpressionProblem): string {
  switch (problem.code) {
    case 'empty':
      return '请先输入算式。';
    case 'tooLong':
      return `算式有 ${problem.length} 个字符，最多只能有 ${problem.limit} 个。`;
    case 'unexpected':
      return `这里不能用“${printable(problem.text)}”。`;
    case 'incomplete':
      return '末尾少了一个数。';
    case 'brackets':
      return '括号不匹配。';
    case 'missingOperator':
      return `${problem.before} 前面少了运算符。`;
    case 'unavailable':
      return `可用的数里没有 ${problem.number}。`;
    case 'overused':
      return `${problem.number} 只能用 ${problem.available} 次。`;
    case 'negative':
      return `${stepText(problem)} 是负数，每一步的结果都必须是正数。`;
    case 'zero':
      return `${stepText(problem)} 等于零，每一步的结果都必须是正数。`;
    case 'remainder':
      return `${stepText(problem)} 不能整除。`;
    case 'tooLarge':
      return `${stepText(problem)} 太大，无法精确计算。`;
    case 'wrongResult':
      return `结果是 ${problem.value}，不是 ${problem.claimed}。`;
  }
}

export function describeProblem(problem: ExpressionProblem): string {
  const describe = translated({ en: inEnglish, tr: inTurkish, zh: inChinese })();
  return describe(problem);
}
