import ArticleCards from './ArticleCards.astro';
import Button from './Button.astro';
import Card from './Card.astro';
import Era from './Era.astro';
import Board from './figures/Board.astro';
import Calculator from './figures/Calculator.astro';
import Carry from './figures/Carry.astro';
import CarryTable from './figures/CarryTable.astro';
import DealBox from './figures/DealBox.astro';
import Formula from './figures/Formula.astro';
import Line from './figures/Line.astro';
import Move from './figures/Move.astro';
import Notation from './figures/Notation.astro';
import ShuffleTable from './figures/ShuffleTable.astro';
import UnwinnableDeals from './figures/UnwinnableDeals.astro';
import Link from './Link.astro';
import CellsChart from './survey/CellsChart.astro';
import CoverTable from './survey/CoverTable.astro';
import DealList from './survey/DealList.astro';
import SurveyNumber from './survey/SurveyNumber.astro';
import ParChart from './survey/ParChart.astro';
import VariantsTable from './survey/VariantsTable.astro';
import Verdicts from './survey/Verdicts.astro';
import WinnableChart from './survey/WinnableChart.astro';
import WinRate from './survey/WinRate.astro';

/** The tags that an article can use without importing them. */
export const VOCABULARY = {
  a: Link,
  ArticleCards,
  Board,
  Calculator,
  Card,
  Carry,
  CarryTable,
  CellsChart,
  CoverTable,
  DealBox,
  DealList,
  Era,
  SurveyNumber,
  Formula,
  Line,
  Move,
  Notation,
  ParChart,
  Button,
  ShuffleTable,
  UnwinnableDeals,
  VariantsTable,
  Verdicts,
  WinRate,
  WinnableChart,
};
